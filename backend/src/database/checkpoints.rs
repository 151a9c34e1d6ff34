//! Copying SQLite's log into its file. Left to itself, the writer would do that, and every save wait for the disk.

use std::fs::{File, OpenOptions};
use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use sqlx::AnyPool;
use tokio::time::{Instant, sleep};

const INTERVAL: Duration = Duration::from_millis(250);
/// The log is copied at this age or at this many pages. The longer it is, the more saves share one page's copying.
const OLDEST: Duration = Duration::from_secs(5);
const LONGEST: i64 = 50_000;
/// The log starts afresh only once all of it is copied, so saves are held up while this many pages are.
const LAST_PAGES: i64 = 300;
/// A disk that can't catch up in this many passes is too slow for the load, and holds saves up for longer.
const MOST_PASSES: usize = 10;

pub(super) struct Copier {
    /// A second connection that can write.
    pub pool: AnyPool,
    /// Closing it would release SQLite's locks too, so it stays open for as long as the connections do.
    file: OnceLock<Arc<File>>,
    must_erase: AtomicBool,
}

impl Copier {
    pub fn new(pool: AnyPool) -> Self {
        Self { pool, file: OnceLock::new(), must_erase: AtomicBool::new(false) }
    }

    pub fn erase_soon(&self) {
        self.must_erase.store(true, Ordering::Relaxed);
    }

    /// Ends when the pool is closed.
    pub async fn keep_up(&self, path: &Path, writer: &AnyPool) {
        while !self.pool.is_closed() {
            if let Err(cause) = self.copy_when_due(path, writer).await
                && !self.pool.is_closed()
            {
                tracing::error!(%cause, "the log can't be copied into the database");
                sleep(OLDEST).await;
            }
        }
    }

    async fn copy_when_due(&self, path: &Path, writer: &AnyPool) -> sqlx::Result<()> {
        let began = Instant::now();
        loop {
            sleep(INTERVAL).await;
            if self.measure().await?.0 >= LONGEST || began.elapsed() >= OLDEST {
                break;
            }
        }
        for _ in 0..MOST_PASSES {
            self.copy().await?;
            // SQLite would leave all the flushing to the last pass.
            self.flush(path).await?;
            let (pages, copied) = self.measure().await?;
            if pages - copied <= LAST_PAGES {
                break;
            }
        }
        let _no_saves = writer.acquire().await?;
        self.copy().await?;
        let (pages, copied) = self.measure().await?;
        // Otherwise a backup is reading, and saves would wait for it.
        if pages == copied && self.must_erase.swap(false, Ordering::Relaxed) {
            let erase = sqlx::query_scalar::<_, i64>("PRAGMA busy_timeout = 50; PRAGMA wal_checkpoint(TRUNCATE)");
            let is_refused = erase.fetch_all(&self.pool).await?.last() == Some(&1);
            self.must_erase.fetch_or(is_refused, Ordering::Relaxed);
        }
        Ok(())
    }

    /// It waits for nobody: what a backup is still reading is left for another time.
    async fn copy(&self) -> sqlx::Result<()> {
        sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(&self.pool).await.map(drop)
    }

    async fn flush(&self, path: &Path) -> io::Result<()> {
        let file = match self.file.get() {
            Some(file) => file,
            None => {
                let file = OpenOptions::new().write(true).open(path)?;
                self.file.get_or_init(|| file.into())
            }
        };
        let file = file.clone();
        tokio::task::spawn_blocking(move || file.sync_data()).await?
    }

    /// The pages in the log, and how many of them are copied.
    async fn measure(&self) -> sqlx::Result<(i64, i64)> {
        let measure = sqlx::query_as("PRAGMA wal_checkpoint(NOOP)");
        let (_, pages, copied): (i64, i64, i64) = measure.fetch_one(&self.pool).await?;
        Ok((pages, copied))
    }
}
