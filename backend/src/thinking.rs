//! The solver's and the coach's work, done one job at a time so that it can't take every core.

use std::sync::LazyLock;

use engine::{Deal, Game, Variant};
use solver::Verdict;

use crate::Result;
use crate::queue::{Queue, Turn};
use crate::secret::random;

/// The positions spent on one candidate. Trying another deal is cheaper than insisting on a hard one.
const BUDGET: u64 = 2_000_000;

static QUEUE: LazyLock<Queue> = LazyLock::new(|| Queue::new(1, 64));

/// Whoever waited for one should look again for a stored answer, which the turn before may have left.
pub(crate) async fn turn() -> Result<Turn> {
    QUEUE.turn().await
}

/// A random deal that the solver has won.
pub(crate) async fn winnable_seed(variant: Variant) -> Result<u32> {
    let search = move || loop {
        let seed = u32::from_le_bytes(random());
        if let Verdict::Won(_) = solver::solve(&Game::new(Deal::numbered(variant, seed)), BUDGET, &|| false) {
            return seed;
        }
    };
    turn().await?.run(search).await
}
