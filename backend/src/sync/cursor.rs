//! A browser's place in an account's history.
//!
//! A restored database gives out revisions that it gave before, to other changes. So a cursor also holds the
//! account's epoch, which a restore changes, and a cursor of another epoch is void.

use sqlx::AnyConnection;

use super::Head;
use crate::secret::random;
use crate::{Database, Member, Result};

const REVISION_BITS: u32 = 32;
/// Few enough to keep a cursor exact in JavaScript.
const EPOCHS: i64 = 1 << 20;

#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub epoch: i64,
    pub revision: i64,
}

impl From<u64> for Cursor {
    fn from(number: u64) -> Self {
        Self { epoch: (number >> REVISION_BITS).cast_signed(), revision: (number % (1 << REVISION_BITS)).cast_signed() }
    }
}

impl From<Cursor> for u64 {
    fn from(cursor: Cursor) -> Self {
        (cursor.epoch << REVISION_BITS | cursor.revision).cast_unsigned()
    }
}

/// Where a reply starts.
pub(super) struct Since {
    pub cursor: Cursor,
    pub was_reset: bool,
}

pub(super) async fn resolve(db: &Database, member: &Member, head: Head, since: Option<u64>) -> Result<Since> {
    let from_start = |epoch, was_reset| Ok(Since { cursor: Cursor { epoch, revision: 0 }, was_reset });
    let Some(cursor) = since.filter(|&since| since != 0).map(Cursor::from) else {
        return from_start(head.epoch, false);
    };
    if cursor.epoch != head.epoch {
        return from_start(head.epoch, true);
    }
    if cursor.revision <= head.revision {
        return Ok(Since { cursor, was_reset: false });
    }
    // A cursor from the future betrays a restore that kept the epoch. The other devices' cursors are as stale, and
    // will soon look plausible, so void them now.
    let epoch = (head.epoch + random_step()) % EPOCHS;
    let update = sqlx::query("UPDATE accounts SET epoch = $3 WHERE id = $1 AND epoch = $2");
    update.bind(member.id()).bind(head.epoch).bind(epoch).execute(db.writer()).await?;
    from_start(epoch, true)
}

/// Starts another epoch for every account of a backup, ready for the day that it is restored.
pub(crate) async fn void_all(backup: &mut AnyConnection) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE accounts SET epoch = (epoch + $1) % $2");
    update.bind(random_step()).bind(EPOCHS).execute(backup).await.map(drop)
}

/// Random, so that two backups of one site don't share an epoch.
fn random_step() -> i64 {
    1 + i64::from(u32::from_le_bytes(random())) % (EPOCHS - 1)
}
