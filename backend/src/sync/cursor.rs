//! Judging a browser's [`Cursor`], and voiding those that a restore has made stale.

use protocol::sync::Cursor;

use super::head::Head;
use crate::{Database, Member, Result, epoch};

/// Where a reply starts.
pub(super) struct Since {
    pub cursor: Cursor,
    pub was_reset: bool,
}

pub(super) async fn resolve(db: &Database, member: &Member, head: &Head, since: Option<Cursor>) -> Result<Since> {
    let from_start =
        |epoch: i64, was_reset| Ok(Since { cursor: Cursor { epoch: epoch as u32, revision: 0 }, was_reset });
    let Some(cursor) = since.filter(|&since| since != Cursor::default()) else {
        return from_start(head.epoch, false);
    };
    if i64::from(cursor.epoch) != head.epoch {
        return from_start(head.epoch, true);
    }
    if i64::from(cursor.revision) <= head.revision {
        return Ok(Since { cursor, was_reset: false });
    }
    // A cursor from the future betrays a restore that kept the epoch. The other devices' cursors are as stale, and
    // will soon look plausible, so void them now.
    let epoch = epoch::after(head.epoch);
    let update = sqlx::query("UPDATE accounts SET epoch = $3 WHERE id = $1 AND epoch = $2");
    update.bind(member.id()).bind(head.epoch).bind(epoch).execute(db.writer()).await?;
    from_start(epoch, true)
}
