//! Reading an attempt replays it, which for a long one is too slow for an async thread.

use tokio::sync::Semaphore;

use crate::{Error, Result};

/// Up to this much JSON, the work costs about as little as changing threads.
const SMALL_BYTES: usize = 8_000;

static LARGE_REPLAYS: Semaphore = Semaphore::const_new(2);

/// Runs `work`, which replays `bytes` of attempts, on the thread that suits its size.
pub(crate) async fn run<T: Send + 'static>(
    bytes: usize,
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    if bytes <= SMALL_BYTES {
        tokio::task::coop::consume_budget().await;
        return work();
    }
    let permit = LARGE_REPLAYS.acquire().await.map_err(Error::internal)?;
    let task = tokio::task::spawn_blocking(move || {
        let _permit = permit;
        work()
    });
    task.await.map_err(Error::internal)?
}
