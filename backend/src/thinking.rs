//! The solver's and the coach's work, done one job at a time so that it can't take every core.

use engine::{Deal, Game, Variant};
use solver::Verdict;
use tokio::sync::{Semaphore, SemaphorePermit};

use crate::secret::random;
use crate::{Error, Result};

/// The positions spent on one candidate. Trying another deal is cheaper than insisting on a hard one.
const BUDGET: u64 = 2_000_000;

static TURNS: Semaphore = Semaphore::const_new(1);

/// Whoever waited for one should look again for a stored answer, which the turn before may have left.
pub(crate) struct Turn(#[expect(dead_code, reason = "it is held, not read")] SemaphorePermit<'static>);

impl Turn {
    pub async fn wait() -> Result<Self> {
        TURNS.acquire().await.map(Self).map_err(Error::internal)
    }

    /// The turn comes back with the answer, to be held while that is stored.
    pub async fn run<T: Send + 'static>(self, work: impl FnOnce() -> T + Send + 'static) -> Result<(T, Self)> {
        tokio::task::spawn_blocking(move || (work(), self)).await.map_err(Error::internal)
    }
}

/// A random deal that the solver has won.
pub(crate) async fn winnable_seed(variant: Variant) -> Result<u32> {
    let search = move || loop {
        let seed = u32::from_le_bytes(random());
        if let Verdict::Won(_) = solver::solve(&Game::new(Deal::numbered(variant, seed)), BUDGET, &|| false) {
            return seed;
        }
    };
    Ok(Turn::wait().await?.run(search).await?.0)
}
