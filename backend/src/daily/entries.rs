//! Each member's first attempt at a daily deal, kept up to date inside the sync transaction.

use engine::{Help, Mode, Origin, Outcome, Summary};
use serde::Serialize;
use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, FromRow};

use crate::{Database, Member, Result};

/// Which attempt stands for the member on one day.
#[derive(Serialize, FromRow)]
pub(crate) struct Entry {
    day: String,
    suits: i64,
    attempt_id: String,
}

/// Enters a newly played attempt, if its deal is a daily one and the member has no entry for it yet.
pub(crate) async fn enter(tx: &mut AnyConnection, member: &Member, summary: &Summary) -> Result<()> {
    let (Mode::Classic, Some(seed)) = (summary.variant.mode(), summary.seed) else { return Ok(()) };
    let insert = bound(
        "INSERT INTO daily_entries (account_id, attempt_id, is_ranked, is_won, score, moves, played_ms, day, suits)
         SELECT $1, $2, $3, $4, $5, $6, $7, day, suits FROM daily_deals WHERE seed = $8 AND suits = $9
         ON CONFLICT DO NOTHING",
        member,
        summary,
    );
    insert.bind(i64::from(seed)).bind(i64::from(summary.variant.suits())).execute(tx).await?;
    Ok(())
}

/// Brings an entry level with its attempt.
pub(crate) async fn follow(tx: &mut AnyConnection, member: &Member, summary: &Summary) -> Result<()> {
    let sql = "UPDATE daily_entries SET is_ranked = $3, is_won = $4, score = $5, moves = $6, played_ms = $7
               WHERE account_id = $1 AND attempt_id = $2";
    bound(sql, member, summary).execute(tx).await?;
    Ok(())
}

pub(crate) async fn all(db: &Database, member: &Member) -> Result<Vec<Entry>> {
    let select =
        sqlx::query_as("SELECT day, suits, attempt_id FROM daily_entries WHERE account_id = $1 ORDER BY day, suits");
    Ok(select.bind(member.id()).fetch_all(db.reader()).await?)
}

/// Binds `$1` to `$7`.
fn bound(sql: &'static str, member: &Member, summary: &Summary) -> Query<'static, Any, AnyArguments> {
    sqlx::query(sql)
        .bind(member.id())
        .bind(summary.id.to_string())
        .bind(i64::from(summary.help == Help::Unaided && summary.origin != Origin::Pasted))
        .bind(i64::from(summary.outcome == Outcome::Won))
        .bind(i64::from(summary.score))
        .bind(i64::from(summary.moves))
        .bind(i64::try_from(summary.played_ms).unwrap_or(i64::MAX))
}
