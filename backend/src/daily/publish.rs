//! Choosing a day's deals.

use engine::{Deal, Game, Mode, Variant};
use solver::Verdict;
use tokio::sync::Semaphore;

use crate::secret::random;
use crate::{Database, Date, Error, Result};

/// The positions spent on one candidate. Trying another deal is cheaper than insisting on a hard one.
const BUDGET: u64 = 2_000_000;

/// One search at a time, so that a walk through the calendar can't take every core.
static SEARCH: Semaphore = Semaphore::const_new(1);

/// Publishes whichever of the day's deals are missing. Between servers, the first to write wins.
pub(super) async fn day(db: &Database, day: Date) -> Result<()> {
    let db = db.clone();
    let turn = SEARCH.acquire().await.map_err(Error::internal)?;
    // In a task of its own, so that a request given up on neither wastes the search nor frees its turn early.
    let task = tokio::spawn(async move {
        let _turn = turn;
        for variant in Variant::all().filter(|variant| variant.mode() == Mode::Classic) {
            publish(&db, &day.to_string(), variant).await?;
        }
        Ok(())
    });
    task.await.map_err(Error::internal)?
}

async fn publish(db: &Database, day: &str, variant: Variant) -> Result<()> {
    let suits = i64::from(variant.suits());
    let existing = || sqlx::query("SELECT seed FROM daily_deals WHERE day = $1 AND suits = $2").bind(day).bind(suits);
    while existing().fetch_optional(db.reader()).await?.is_none() {
        let seed = u32::from_le_bytes(random());
        if tokio::task::spawn_blocking(move || is_winnable(variant, seed)).await.map_err(Error::internal)? {
            let insert =
                sqlx::query("INSERT INTO daily_deals (day, suits, seed) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
            insert.bind(day).bind(suits).bind(i64::from(seed)).execute(db.writer()).await?;
        }
    }
    Ok(())
}

fn is_winnable(variant: Variant, seed: u32) -> bool {
    matches!(solver::solve(&Game::new(Deal::numbered(variant, seed)), BUDGET, &|| false), Verdict::Won(_))
}
