//! Reading an attempt replays it, which for a long one is too slow for an async thread.

use std::sync::LazyLock;

use crate::Result;
use crate::queue::Queue;

/// Up to this much JSON, the work costs about as little as changing threads.
pub(crate) const SHORT_BYTES: usize = 8_000;
/// Nobody plays a longer game by hand. Those have a queue of their own, so that no player waits behind them.
pub(crate) const PLAUSIBLE_BYTES: usize = 100_000;
/// Replaying takes this many times as long as parsing or hashing, byte for byte, at the least.
pub(crate) const REPLAYING_IS_SLOWER_BY: usize = 20;

static PLAUSIBLE: LazyLock<Queue> = LazyLock::new(|| Queue::on_spare_cores(128));
static IMPLAUSIBLE: LazyLock<Queue> = LazyLock::new(|| Queue::new(1, 32));

/// Runs `work`, which replays `bytes` of attempts, on the thread that suits its size.
pub(crate) async fn run<T: Send + 'static>(
    bytes: usize,
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    if bytes <= SHORT_BYTES {
        return work();
    }
    let queue = if bytes <= PLAUSIBLE_BYTES { &PLAUSIBLE } else { &IMPLAUSIBLE };
    queue.turn().await?.run(work).await?
}
