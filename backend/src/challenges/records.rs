//! The moves of a challenge's entries, for stepping through and for export.

use protocol::challenge::Id;
use serde::Serialize;
use sqlx::{AssertSqlSafe, FromRow};

use super::challenger::{Challenger, OF_ENTRY, PLAYER, Player};
use super::entry;
use crate::{Database, Error, Member, Result};

#[derive(Serialize, FromRow)]
pub(crate) struct Exported {
    challenge_id: String,
    attempt_id: String,
    record: String,
}

/// The game in this seat and then the viewer's own, as records, for one whose entry is over. Seeing another's moves
/// freezes their entries on that deal.
pub async fn records(db: &Database, viewer: &Challenger, id: &Id, seat: u32) -> Result<Vec<(Player, String)>> {
    #[derive(FromRow)]
    struct Side {
        challenger_id: String,
        record: String,
        #[sqlx(flatten)]
        player: Player,
    }
    let sql = format!(
        "SELECT challenger_id, record, {PLAYER} FROM challenge_entries e {OF_ENTRY}
         WHERE challenge_id = $1 AND event IS NOT NULL AND (challenger_id = $2 OR seat = $3) ORDER BY challenger_id = $2"
    );
    let select = sqlx::query_as(AssertSqlSafe(sql)).bind(id.as_str()).bind(&viewer.id).bind(i64::from(seat));
    let sides: Vec<Side> = select.fetch_all(db.reader()).await?;
    sides.last().filter(|own| own.challenger_id == viewer.id).ok_or(Error::NotEntered)?;
    if sides.len() > 1 {
        let mut tx = db.begin_serial().await?;
        entry::freeze(&mut tx, viewer, id.of_deal()).await?;
        tx.commit().await?;
    }
    Ok(sides.into_iter().map(|side| (side.player, side.record)).collect())
}

/// A page of the member's entries, each with its challenge's id.
pub(crate) async fn exported(db: &Database, member: &Member, after: String) -> Result<Vec<(String, Exported)>> {
    let select = sqlx::query_as(
        "SELECT challenge_id, attempt_id, record FROM challenge_entries WHERE challenger_id = $1 AND challenge_id > $2
         ORDER BY challenge_id LIMIT 20",
    );
    let entries: Vec<Exported> = select.bind(member.id()).bind(after).fetch_all(db.reader()).await?;
    Ok(entries.into_iter().map(|entry| (entry.challenge_id.clone(), entry)).collect())
}
