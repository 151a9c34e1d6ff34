//! Challenges between friends: one numbered deal, and each person's first game of it. Nobody needs an account.

mod aid;
mod challenger;
mod entering;
mod entry;
mod news;
mod records;
mod results;

pub use challenger::{Challenger, Player, adopt, claim, name, rename};
pub use entering::{Sender, create, enter, rematch};
pub use news::{Listed, News, Told, list};
pub(crate) use news::{has_news, read_news};
pub(crate) use records::exported;
pub use records::records;
pub use results::{Challenge, Rematch, Row, Tally, get, results};

use crate::day::DAY_MS;
pub use crate::limits::{MAX_CHALLENGE_ENTRIES as MAX_ENTRIES, MAX_ENTRY_BYTES};
use crate::{Database, Result};

/// How long a challenge's results are kept, and so how far back a tally goes.
pub const KEPT_DAYS: u64 = 365;

pub(crate) async fn prune(db: &Database, now: u64) -> Result<u64> {
    let mut tx = db.begin_serial().await?;
    let line = now.saturating_sub(KEPT_DAYS * DAY_MS).cast_signed();
    // First go those who are in no later challenge.
    let delete = sqlx::query(
        "DELETE FROM challengers AS p
         WHERE id IN (SELECT challenger_id FROM challenges c JOIN challenge_entries ON challenge_id = c.id WHERE made_at <= $1)
             AND NOT EXISTS (SELECT 1 FROM challenge_entries JOIN challenges c ON c.id = challenge_id
                             WHERE challenger_id = p.id AND made_at > $1)",
    );
    delete.bind(line).execute(&mut *tx).await?;
    let deleted = sqlx::query("DELETE FROM challenges WHERE made_at <= $1").bind(line).execute(&mut *tx).await?;
    tx.commit().await?;
    Ok(deleted.rows_affected())
}
