//! What falls due with time, whether or not anybody is there.

use crate::{Database, Result, contests, daily, matches, referee, today, tournaments};

/// Ends overdue games, settles what is finished, opens the day's tournament and publishes the day's deals.
///
/// Any number of servers may call it, every few seconds. With nothing due it makes four indexed reads and no write.
/// A step that fails doesn't hold up the others.
pub async fn upkeep(db: &Database, now: u64) -> Result<()> {
    let settled = settle_due(db, now).await;
    let opened = tournaments::open_daily(db, now).await;
    let published = daily::deals(db, today(now), now).await.map(drop);
    settled.and(opened).and(published)
}

/// Lets a request see what is true at `now`, even if upkeep is late.
pub(crate) async fn catch_up(db: &Database, now: u64) {
    // A failure has been logged, and upkeep will try again. The request can go on with what is stored.
    let _ = settle_due(db, now).await;
}

async fn settle_due(db: &Database, now: u64) -> Result<()> {
    referee::end_overdue(db, now).await?;
    let select = sqlx::query_as(
        "SELECT id, kind, suits FROM contests c WHERE settled_at IS NULL AND closes_at <= $1
         AND NOT EXISTS (SELECT 1 FROM refereed_games WHERE contest_id = c.id AND seconds_left IS NULL)
         ORDER BY closes_at",
    );
    let due: Vec<(String, String, i64)> = select.bind(now.cast_signed()).fetch_all(db.reader()).await?;
    let mut outcome = Ok(());
    for (id, kind, suits) in due {
        outcome = outcome.and(settle(db, &id, &kind, suits as u8, now).await);
    }
    outcome
}

async fn settle(db: &Database, id: &str, kind: &str, suits: u8, now: u64) -> Result<()> {
    let mut tx = db.begin_serial().await?;
    let Some(entrants) = contests::conclude(&mut tx, id, now).await? else { return Ok(()) };
    match kind {
        contests::MATCH => matches::rate(&mut tx, suits, &entrants, now).await?,
        _ => tournaments::pay_out(&mut tx, id, &entrants, now).await?,
    }
    Ok(tx.commit().await?)
}
