//! Keeping each member's best scores of each week.

use sqlx::{AnyConnection, AssertSqlSafe};

use crate::Result;
use crate::day::{DAY_MS, WEEK_MS};

/// 1970 began on a Thursday.
const SINCE_MONDAY_MS: u64 = 3 * DAY_MS;

/// The games `g` that count, in their contests `c`: those of rated matches and of daily tournaments.
pub(crate) const COUNTED: &str = "
    FROM refereed_games g JOIN contests c ON c.id = contest_id LEFT JOIN tournaments t ON t.id = c.id
    WHERE (kind = 'match' AND is_rated = 1 OR day IS NOT NULL AND is_removed = 0)";

pub(crate) fn week_of(now: u64) -> u64 {
    (now + SINCE_MONDAY_MS) / WEEK_MS
}

pub(crate) fn start_of(week: u64) -> u64 {
    (week * WEEK_MS).saturating_sub(SINCE_MONDAY_MS)
}

/// Takes in the scores of a contest that has just been concluded, which happens once.
pub(crate) async fn add(tx: &mut AnyConnection, contest_id: &str) -> Result<()> {
    let upsert = format!(
        "INSERT INTO weekly_scores AS kept
         SELECT account_id, (entered_at + {SINCE_MONDAY_MS}) / {WEEK_MS}, suits, score, -1, -1
         {COUNTED} AND contest_id = $1 AND account_id IS NOT NULL
         ON CONFLICT (account_id, week, suits) DO UPDATE SET
             best = CASE WHEN excluded.best > kept.best THEN excluded.best ELSE kept.best END,
             second_best = CASE WHEN excluded.best > kept.best THEN kept.best
                                WHEN excluded.best > kept.second_best THEN excluded.best ELSE kept.second_best END,
             third_best = CASE WHEN excluded.best > kept.second_best THEN kept.second_best
                               WHEN excluded.best > kept.third_best THEN excluded.best ELSE kept.third_best END"
    );
    sqlx::query(AssertSqlSafe(upsert)).bind(contest_id).execute(tx).await?;
    Ok(())
}
