//! Work that is too slow for an async thread takes turns, so that a flood of it waits here and not ahead of saves.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::{Error, Result};

pub(crate) struct Queue {
    running: Arc<Semaphore>,
    waiting: Semaphore,
}

impl Queue {
    pub fn new(running: usize, waiting: usize) -> Self {
        Self { running: Arc::new(Semaphore::new(running)), waiting: Semaphore::new(waiting) }
    }

    /// Half the cores and at most four, which leaves the rest to play.
    pub fn on_spare_cores(waiting: usize) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self::new((cores / 2).clamp(1, 4), waiting)
    }

    /// Waits in the queue, or refuses at once if it is full.
    pub async fn turn(&self) -> Result<Turn> {
        let _place = self.waiting.try_acquire().map_err(|_| Error::Busy)?;
        Ok(Turn(Arc::new(self.running.clone().acquire_owned().await.map_err(Error::internal)?)))
    }
}

pub struct Turn(Arc<OwnedSemaphorePermit>);

impl Turn {
    /// Runs `work` on a thread of its own.
    pub(crate) async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let permit = self.0.clone();
        let task = tokio::task::spawn_blocking(move || {
            // A cancelled request can't stop the work, so the work holds the turn.
            let _permit = permit;
            work()
        });
        task.await.map_err(Error::internal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_full_queue_refuses_at_once_and_then_recovers() {
        let queue = Queue::new(1, 1);
        let first = queue.turn().await.unwrap();
        let (second, third) = tokio::join!(biased; queue.turn(), async {
            let third = queue.turn().await;
            drop(first);
            third
        });
        assert_eq!(third.err(), Some(Error::Busy));
        assert_eq!(second.unwrap().run(|| 8).await, Ok(8));
        assert!(queue.turn().await.is_ok());
    }
}
