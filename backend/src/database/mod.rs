//! Connections and migrations. All that differs between SQLite and PostgreSQL is in this folder, but for
//! the error codes in `fault.rs`.

mod backup;
mod batch;
mod checkpoints;
mod copy;
mod error;
mod given;
mod keeping;
mod location;
mod postgres_url;
mod presence;
mod restore;
mod schema;

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use sqlx::any::{AnyConnectOptions, AnyPoolOptions, AnyRow};
use sqlx::{Any, AnyConnection, AnyPool, Connection, Executor, FromRow, Row, Transaction};
use tokio::sync::watch;

pub(crate) use batch::Batches;
use checkpoints::Copier;
pub use error::DatabaseError;
pub(crate) use given::Given;
use keeping::Keeping;
use location::Location;
pub use restore::{back_up, restore};
use schema::Schema;

use crate::budget::Budget;
use crate::hashing::Hasher;
use crate::queue::{Queue, Turn};
use crate::{Error, Result};

const SQLITE_READERS: u32 = 4;
const POSTGRES_CONNECTIONS: u32 = 12;
/// Two for each kind of lookup (sessions, accounts and games), since one that hangs keeps its place for a while.
const LOOKUP_CONNECTIONS: u32 = 6;
const WAITING_PAGES: usize = 128;
/// The longest wait for a connection.
const PATIENCE: Duration = Duration::from_secs(10);

/// `FULL` flushes each commit to the disk before it returns, and `secure_delete` zeroes what is deleted. The writer
/// copies the log itself only if `checkpoints` has let it reach a gigabyte.
const SQLITE_WRITER_SETUP: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; \
    PRAGMA wal_autocheckpoint = 250000; PRAGMA journal_size_limit = 268435456; PRAGMA cache_size = -16000; \
    PRAGMA foreign_keys = ON";

/// One timeout frees the locks of a server that vanished without closing its connection. The other ends a wait for a
/// lock, which would otherwise keep its connection after the request has given up.
const POSTGRES_BEGIN: &str =
    "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '10s'; SET LOCAL lock_timeout = '8s'";
/// The lock's number means nothing.
const POSTGRES_SERIAL_LOCK: &str = "SELECT pg_advisory_xact_lock(8)";

/// A site's database, and the limits on work for it. Clones share both.
#[derive(Clone)]
pub struct Database(Arc<Shared>);

struct Shared {
    location: Location,
    readers: AnyPool,
    /// For [`Database::look_up`] alone, so that no save waits behind a slow page.
    lookups: AnyPool,
    /// On SQLite one connection, so that writers queue in order. On PostgreSQL the same pool as `readers`.
    writer: AnyPool,
    /// Unused on PostgreSQL.
    copier: Copier,
    is_away: watch::Sender<bool>,
    keeping: Keeping,
    budget: Budget,
    small_budget: Budget,
    hasher: Hasher,
    pages: Queue,
}

impl Database {
    /// Opens `sqlite://PATH`, creating the file if need be, or `postgres://…`, and brings the schema up to date.
    /// One that can't be written is refused.
    pub async fn open(url: &str) -> Result<Self, DatabaseError> {
        let location = Location::parse(url)?;
        location.create_if_missing()?;
        let db = Self::connect(location, Schema::Migrate).await?;
        let written = db.writer().execute("UPDATE accounts SET revision = revision WHERE id = ''").await;
        written.map_err(|cause| db.0.location.unusable(&cause))?;
        Ok(db)
    }

    /// Opens a site of this release, and creates or migrates nothing.
    pub async fn open_existing(url: &str) -> Result<Self, DatabaseError> {
        Self::connect(Location::parse(url)?, Schema::Current).await
    }

    /// Checks that the database answers.
    pub async fn ping(&self) -> Result<()> {
        let select = sqlx::query("SELECT id FROM accounts LIMIT 1");
        self.unless_away(select.fetch_optional(self.reader())).await??;
        Ok(())
    }

    /// What a server runs for as long as it serves: it keeps SQLite's log short, or notices PostgreSQL going away.
    pub async fn tend(self) {
        match &self.0.location {
            Location::Sqlite(path) => self.0.copier.keep_up(path, self.writer()).await,
            Location::Postgres(options) => presence::watch(options, &self.0.is_away).await,
        }
    }

    /// Gives `work` up, as [`Error::Busy`], if it has to wait while [`Database::tend`] finds the database away.
    pub async fn unless_away<T>(&self, work: impl Future<Output = T>) -> Result<T> {
        let mut is_away = self.0.is_away.subscribe();
        tokio::select! {
            biased;
            done = work => Ok(done),
            _ = is_away.wait_for(|is_away| *is_away) => Err(Error::Busy),
        }
    }

    /// Waits for work under way, and closes every clone's connections.
    pub async fn close(&self) {
        // The writer goes last, to fold SQLite's log back into the file.
        for pool in [&self.0.copier.pool, &self.0.lookups, self.reader(), self.writer()] {
            pool.close().await;
        }
    }

    pub fn budget(&self) -> &Budget {
        &self.0.budget
    }

    /// For bodies that [`Database::budget`] lets in free, while they are only partly here.
    pub fn small_budget(&self) -> &Budget {
        &self.0.small_budget
    }

    pub(crate) async fn bytes(&self) -> Result<i64> {
        let sql = match self.0.location {
            Location::Sqlite(_) => "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
            Location::Postgres(_) => "SELECT pg_database_size(current_database())",
        };
        Ok(sqlx::query_scalar(sql).fetch_one(self.reader()).await?)
    }

    /// Nothing for PostgreSQL, which Spider doesn't back up.
    pub(crate) fn last_backup(&self) -> Option<u64> {
        self.0.location.sqlite_path().and_then(restore::last_backup)
    }

    /// Nothing for PostgreSQL, whose disk can't be seen from here.
    pub(crate) fn disk(&self) -> Option<fs4::FsStats> {
        fs4::statvfs(self.0.location.sqlite_path()?).ok()
    }

    /// For a page that reads much. They share half the connections, so that no number of them slows the table's.
    pub async fn turn_for_page(&self) -> Result<Turn> {
        self.0.pages.turn().await
    }

    /// Has [`Database::tend`] empty SQLite's log, which still has what was deleted.
    pub(crate) fn erase_log(&self) {
        self.0.copier.erase_soon();
    }

    pub(crate) fn reader(&self) -> &AnyPool {
        &self.0.readers
    }

    /// For a write of one statement.
    pub(crate) fn writer(&self) -> &AnyPool {
        &self.0.writer
    }

    /// Starts a write of several statements. Keep it short: on SQLite all other writers wait. On PostgreSQL they
    /// don't, so begin by updating the row that guards the rest, such as the account's.
    pub(crate) async fn begin(&self) -> sqlx::Result<Transaction<'static, Any>> {
        self.writer().begin_with(if self.is_sqlite() { "BEGIN IMMEDIATE" } else { POSTGRES_BEGIN }).await
    }

    /// Starts a write that runs alone among its kind, across all servers. It is for entering and settling contests
    /// and moving chips, which are rare and touch many members' rows, and so would otherwise risk deadlock.
    pub(crate) async fn begin_serial(&self) -> sqlx::Result<Transaction<'static, Any>> {
        let mut tx = self.begin().await?;
        if !self.is_sqlite() {
            tx.execute(POSTGRES_SERIAL_LOCK).await?;
        }
        Ok(tx)
    }

    /// Finds one small row, together with other requests' rows. The statement must select `place` last.
    pub(crate) async fn look_up<Found>(&self, select: &'static Given, key: impl Serialize) -> Result<Option<Found>>
    where
        Found: for<'row> FromRow<'row, AnyRow>,
    {
        let key = serde_json::value::to_raw_value(&key).map_err(Error::internal)?;
        let (pool, is_sqlite) = (self.0.lookups.clone(), self.is_sqlite());
        let run = move |keys: Vec<_>| {
            let pool = pool.clone();
            async move {
                let mut outcomes: Vec<_> = keys.iter().map(|_| Ok(None)).collect();
                let find = async {
                    for row in select.query(&keys, is_sqlite)?.fetch_all(&pool).await? {
                        let place: i64 = row.try_get("place")?;
                        outcomes[place as usize] = Ok(Some(row));
                    }
                    Ok::<_, Error>(())
                };
                if let Err(error) = find.await {
                    outcomes.fill_with(|| Err(error.clone()));
                }
                outcomes
            }
        };
        let row = self.kept::<Batches<_, _>>().join(select.sql, key, run).await?;
        Ok(row.as_ref().map(Found::from_row).transpose()?)
    }

    /// Runs the statement over `rows`, unless there are none, and gives what it returns.
    pub(crate) async fn write_all(
        &self,
        tx: &mut AnyConnection,
        statement: &Given,
        rows: Vec<impl Serialize>,
    ) -> Result<Vec<AnyRow>> {
        if rows.is_empty() {
            return Ok(Vec::new());
        }
        Ok(statement.query(&rows, self.is_sqlite())?.fetch_all(tx).await?)
    }

    /// This database's one value of a type, such as a cache.
    pub(crate) fn kept<T: Default + Send + Sync + 'static>(&self) -> Arc<T> {
        self.0.keeping.get()
    }

    pub(crate) fn hasher(&self) -> &Hasher {
        &self.0.hasher
    }

    fn is_sqlite(&self) -> bool {
        matches!(self.0.location, Location::Sqlite(_))
    }

    async fn connect(location: Location, schema: Schema) -> Result<Self, DatabaseError> {
        sqlx::any::install_default_drivers();
        let pool = |size| AnyPoolOptions::new().max_connections(size).acquire_timeout(PATIENCE);
        let (readers, lookups, copier, writer) = match &location {
            Location::Sqlite(path) => {
                let options = location::sqlite_options(path, "rw")?;
                prepare(&location, &options, schema).await?;
                let pool = |size| pool(size).test_before_acquire(false).idle_timeout(None).max_lifetime(None);
                let writer = pool(1)
                    .after_connect(|writer, _| Box::pin(async { writer.execute(SQLITE_WRITER_SETUP).await.map(drop) }))
                    .connect_with(options.clone())
                    .await?;
                let reading = location::sqlite_options(path, "ro")?;
                let readers = |size| pool(size).connect_lazy_with(reading.clone());
                (readers(SQLITE_READERS), readers(LOOKUP_CONNECTIONS), pool(1).connect_lazy_with(options), writer)
            }
            Location::Postgres(options) => {
                prepare(&location, options, schema).await?;
                let pool = |size| pool(size).connect_lazy_with(AnyConnectOptions::clone(options));
                let general = pool(POSTGRES_CONNECTIONS);
                (general.clone(), pool(LOOKUP_CONNECTIONS), general.clone(), general)
            }
        };
        Ok(Self(Arc::new(Shared {
            pages: Queue::new(readers.options().get_max_connections() as usize / 2, WAITING_PAGES),
            location,
            readers,
            lookups,
            writer,
            copier: Copier::new(copier),
            is_away: watch::Sender::new(false),
            keeping: Keeping::default(),
            budget: Budget::for_large_things(),
            small_budget: Budget::for_slow_small_bodies(),
            hasher: Hasher::new(),
        })))
    }
}

/// Uses a connection of its own, since a pool retries until it times out and then hides the cause.
async fn prepare(location: &Location, options: &AnyConnectOptions, schema: Schema) -> Result<(), DatabaseError> {
    location.check_is_there()?;
    let mut connection = tokio::time::timeout(PATIENCE, AnyConnection::connect_with(options))
        .await
        .map_err(|_| location.unopenable("it did not answer"))?
        .map_err(|cause| location.unopenable(cause))?;
    let applied = schema.apply(location, &mut connection).await;
    let closed = connection.close().await;
    applied?;
    Ok(closed?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_full_disk_is_named_and_reading_goes_on() {
        let folder = tempfile::tempdir().unwrap();
        let db = Database::open(&format!("sqlite://{}/spider.db", folder.path().display())).await.unwrap();
        db.writer().execute("PRAGMA max_page_count = 1").await.unwrap();
        let fill = || sqlx::query("INSERT INTO throttles VALUES ($1, 0, 0)").bind("x".repeat(100_000));

        assert_eq!(Error::from(fill().execute(db.writer()).await.unwrap_err()), Error::DiskFull);
        assert!(matches!(fill().execute(db.writer()).await.unwrap_err().into(), DatabaseError::DiskFull));
        db.ping().await.unwrap();
    }
}
