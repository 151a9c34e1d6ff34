//! What falls due with time, whether or not anybody is there.

use crate::{Database, Result, daily, settling, today, tournaments};

/// Ends overdue games, settles what is finished, opens the day's tournament and publishes the day's deals.
///
/// Any number of servers may call it, every few seconds. With nothing due it makes four indexed reads and no write.
/// A step that fails doesn't hold up the others.
pub async fn upkeep(db: &Database, now: u64) -> Result<()> {
    let settled = settling::settle_due(db, now).await;
    let opened = tournaments::open_daily(db, now).await;
    let published = daily::deals(db, today(now), now).await.map(drop);
    settled.and(opened).and(published)
}
