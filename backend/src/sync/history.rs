//! Telling whether a [`Cursor`] is from an account's present history.
//!
//! A database that is put back to an earlier state, by any means, gives out revisions again for other changes. So each
//! revision is written in an *epoch*, a random number, and a cursor holds both. Every write begins a new epoch, unless
//! it follows the server's own last save for the same device, which no rollback can have come between.

use protocol::sync::Cursor;
use sqlx::AnyConnection;

use super::head::Head;
use crate::database::Given;
use crate::secret::random;
use crate::{Database, Member, Result};

/// Few enough to keep a cursor exact in JavaScript.
const EPOCHS: u32 = 1 << 20;
/// A device that is further behind than this fetches the whole account again.
const KEPT_REVISIONS: i64 = 100_000;

/// About what an epoch takes on the disk. Any revision may begin one.
pub(super) const EPOCH_BYTES: i64 = 100;

pub(super) fn new_epoch(after: i64) -> i64 {
    (after + 1 + i64::from(u32::from_le_bytes(random()) % (EPOCHS - 1))) % i64::from(EPOCHS)
}

/// The cursor of a revision that is no later than `head`.
pub(super) async fn cursor_at(db: &Database, member: &Member, head: &Head, revision: i64) -> Result<Cursor> {
    static SELECT: Given = Given {
        columns: "account TEXT, revision BIGINT",
        sql: "SELECT (SELECT epoch FROM epochs WHERE account_id = account AND first_revision <= revision
                      ORDER BY first_revision DESC LIMIT 1), place
              FROM given",
    };
    if revision == head.revision {
        return Ok(head.cursor());
    }
    let found: Option<(Option<i64>,)> = db.look_up(&SELECT, (member.id(), revision)).await?;
    // No real epoch has the number that stands for a forgotten one.
    let epoch = found.and_then(|row| row.0).map_or(EPOCHS, |epoch| epoch as u32);
    Ok(Cursor { epoch, revision: revision as u32 })
}

/// Whether the account came to `head` by way of each of these.
pub(super) async fn includes(db: &Database, member: &Member, head: &Head, cursors: &[Cursor]) -> Result<bool> {
    for &cursor in cursors.iter().filter(|cursor| cursor.revision > 0) {
        let revision = i64::from(cursor.revision);
        if revision > head.revision || cursor_at(db, member, head, revision).await? != cursor {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Each is an account's id, the epoch's first revision, and the epoch.
pub(super) async fn begin_all(db: &Database, tx: &mut AnyConnection, epochs: Vec<(&str, i64, i64)>) -> Result<()> {
    static FORGET: Given = Given {
        columns: "account TEXT, line BIGINT",
        sql: "DELETE FROM epochs WHERE (account_id, first_revision) IN
                  (SELECT account_id, first_revision FROM given CROSS JOIN epochs
                   WHERE account_id = account AND first_revision <
                       (SELECT max(e.first_revision) FROM epochs e WHERE e.account_id = account AND e.first_revision <= line))",
    };
    static INSERT: Given = Given {
        columns: "account TEXT, revision BIGINT, epoch BIGINT",
        sql: "INSERT INTO epochs (account_id, first_revision, epoch) SELECT account, revision, epoch FROM given",
    };
    let lines = epochs.iter().map(|&(account, revision, _)| (account, revision - KEPT_REVISIONS));
    db.write_all(tx, &FORGET, lines.filter(|&(_, line)| line > 0).collect()).await?;
    db.write_all(tx, &INSERT, epochs).await.map(drop)
}
