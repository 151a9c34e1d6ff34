//! A player's own challenges, and what is new in them.

use protocol::challenge::Id;
use sqlx::AssertSqlSafe;

use super::challenger::{Challenger, OF_ENTRY, PLAYER, Player};
use super::results::{self, opened_since};
use crate::{Database, Result};

const LISTED: usize = 10;

const OWN: &str = "FROM challenge_entries JOIN challenges c ON c.id = challenge_id WHERE challenger_id = $1";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub id: Id,
    pub entries: u32,
    pub has_news: bool,
}

/// What has happened since the player last looked, and who did it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Entry(Player),
    Rematch(Player),
}

/// Those with news, and then the latest that are open.
pub async fn list(db: &Database, who: &Challenger, now: u64) -> Result<Vec<Listed>> {
    let sql = format!(
        "SELECT c.id, events - seen, (SELECT count(*) FROM challenge_entries e WHERE e.challenge_id = c.id)
         {OWN} AND (made_at > $2 OR events > seen) ORDER BY events > seen DESC, made_at DESC LIMIT {LISTED}"
    );
    let select = sqlx::query_as(AssertSqlSafe(sql)).bind(&who.id).bind(opened_since(now));
    let rows: Vec<(String, i64, i64)> = select.fetch_all(db.reader()).await?;
    let listed = |(id, unseen, entries): (String, i64, i64)| {
        Some(Listed { id: Id::read(&id)?, entries: entries as u32, has_news: unseen > 0 })
    };
    Ok(rows.into_iter().filter_map(listed).collect())
}

/// The latest challenge with news for the player, and the last of its events that they saw.
pub async fn unread(db: &Database, who: &Challenger) -> Result<Option<(Id, i64)>> {
    let select = sqlx::query_as(AssertSqlSafe(format!(
        "SELECT c.id, seen {OWN} AND events > seen ORDER BY made_at DESC LIMIT 1"
    )));
    let found: Option<(String, i64)> = select.bind(&who.id).fetch_optional(db.reader()).await?;
    Ok(found.and_then(|(id, seen)| Some((Id::read(&id)?, seen))))
}

/// What is new in the [`unread`] challenge.
pub async fn news(db: &Database, who: &Challenger, now: u64) -> Result<Option<News>> {
    let Some((id, seen)) = unread(db, who).await? else { return Ok(None) };
    let rematch = results::get(db, Some(who), &id, now).await?.rematch.filter(|rematch| !rematch.is_entered);
    if let Some(from) = rematch.and_then(|rematch| rematch.from) {
        return Ok(Some(News::Rematch(from)));
    }
    let sql = format!(
        "SELECT {PLAYER} FROM challenge_entries e {OF_ENTRY} WHERE challenge_id = $1 AND seat > $2 ORDER BY seat DESC LIMIT 1"
    );
    let select = sqlx::query_as(AssertSqlSafe(sql)).bind(id.as_str()).bind(seen);
    let latest: Option<Player> = select.fetch_optional(db.reader()).await?;
    Ok(latest.map(News::Entry))
}
