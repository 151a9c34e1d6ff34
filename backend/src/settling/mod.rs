//! Turning finished contests into ratings and prizes.
//!
//! Whatever shows or enters a contest calls [`catch_up`] first. So this works only with what is stored, and calls none
//! of those features.

pub(crate) mod prizes;
mod rating;

use crate::{Database, Result, contests, weeks};

/// Lets a request see what is true at `now`, even if upkeep is late.
pub(crate) async fn catch_up(db: &Database, now: u64) {
    // A failure has been logged, and upkeep will try again. The request can go on with what is stored.
    let _ = settle_due(db, now).await;
}

pub(crate) async fn settle_due(db: &Database, now: u64) -> Result<()> {
    contests::end_overdue(db, now).await?;
    let select = sqlx::query_as(
        "SELECT id, kind, suits, is_rated FROM contests c WHERE settled_at IS NULL AND closes_at <= $1
         AND NOT EXISTS (SELECT 1 FROM refereed_games WHERE contest_id = c.id AND seconds_left IS NULL)
         ORDER BY closes_at",
    );
    let due: Vec<(String, String, i64, i64)> = select.bind(now.cast_signed()).fetch_all(db.reader()).await?;
    let mut outcome = Ok(());
    for (id, kind, suits, is_rated) in due {
        outcome = outcome.and(settle(db, &id, &kind, suits as u8, is_rated == 1, now).await);
    }
    outcome
}

async fn settle(db: &Database, id: &str, kind: &str, suits: u8, is_rated: bool, now: u64) -> Result<()> {
    let mut tx = db.begin_serial().await?;
    let Some(entrants) = contests::conclude(&mut tx, id, now).await? else { return Ok(()) };
    match kind {
        contests::MATCH if !is_rated => {}
        contests::MATCH => rating::rate(&mut tx, suits, &entrants, now).await?,
        _ => prizes::pay_out(&mut tx, id, &entrants, now).await?,
    }
    weeks::add(&mut tx, id).await?;
    Ok(tx.commit().await?)
}
