//! An account's epoch changes when its database is restored, which voids the sync cursors given out before.

use sqlx::AnyConnection;

use crate::secret::random;

/// Few enough to keep a cursor exact in JavaScript.
const EPOCHS: i64 = 1 << 20;

pub(crate) fn after(epoch: i64) -> i64 {
    (epoch + random_step()) % EPOCHS
}

/// Starts another epoch for every account of a backup, ready for the day that it is restored.
pub(crate) async fn advance_all(backup: &mut AnyConnection) -> sqlx::Result<()> {
    let update = sqlx::query("UPDATE accounts SET epoch = (epoch + $1) % $2");
    update.bind(random_step()).bind(EPOCHS).execute(backup).await.map(drop)
}

/// Random, so that two backups of one site don't share an epoch.
fn random_step() -> i64 {
    1 + i64::from(u32::from_le_bytes(random())) % (EPOCHS - 1)
}
