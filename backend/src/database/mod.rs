//! Connections and migrations. All that differs between SQLite and PostgreSQL is in this folder, but for
//! the error codes in `fault.rs`.

mod backup;
mod copy;
mod error;
mod location;

use std::time::Duration;

use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::{Any, AnyConnection, AnyPool, Connection, Executor, Transaction};

pub use error::DatabaseError;
use location::Location;

use crate::Result;
use crate::hashing::Hasher;

const SQLITE_READERS: u32 = 4;
const POSTGRES_CONNECTIONS: u32 = 16;
/// The longest wait for a connection.
const PATIENCE: Duration = Duration::from_secs(10);

/// With WAL, `NORMAL` hands each commit to the operating system before returning: it survives a kill, and no save
/// waits for the disk.
const SQLITE_WRITER_SETUP: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; \
    PRAGMA journal_size_limit = 67108864; PRAGMA foreign_keys = ON";

/// The lock's number means nothing. The timeout frees it from a server that vanished without closing its connection.
const POSTGRES_SERIAL_LOCK: &str =
    "SET LOCAL idle_in_transaction_session_timeout = '10s'; SELECT pg_advisory_xact_lock(8)";

/// A site's database. Clones share its connections.
#[derive(Clone)]
pub struct Database {
    readers: AnyPool,
    /// On SQLite one connection, so that writers queue in order. On PostgreSQL the same pool as `readers`.
    writer: AnyPool,
    is_sqlite: bool,
    hasher: Hasher,
}

impl Database {
    /// Opens `sqlite://PATH`, creating the file if need be, or `postgres://…`, and brings the schema up to date.
    pub async fn open(url: &str) -> Result<Self, DatabaseError> {
        let location = Location::parse(url)?;
        location.create_if_missing()?;
        Self::connect(&location).await
    }

    /// Like [`Database::open`], but a mistyped path is an error and not a new, empty site.
    pub async fn open_existing(url: &str) -> Result<Self, DatabaseError> {
        Self::connect(&Location::parse(url)?).await
    }

    /// Checks that the database answers.
    pub async fn ping(&self) -> Result<()> {
        sqlx::query("SELECT id FROM accounts LIMIT 1").fetch_optional(&self.readers).await?;
        Ok(())
    }

    /// Waits for work under way, and closes every clone's connections.
    pub async fn close(&self) {
        // The writer goes last, to fold SQLite's log back into the file.
        self.readers.close().await;
        self.writer.close().await;
    }

    pub(crate) fn reader(&self) -> &AnyPool {
        &self.readers
    }

    /// For a write of one statement.
    pub(crate) fn writer(&self) -> &AnyPool {
        &self.writer
    }

    /// Starts a write of several statements. Keep it short: on SQLite all other writers wait. On PostgreSQL they
    /// don't, so begin by updating the row that guards the rest, such as the account's.
    pub(crate) async fn begin(&self) -> sqlx::Result<Transaction<'static, Any>> {
        self.writer.begin_with(if self.is_sqlite { "BEGIN IMMEDIATE" } else { "BEGIN" }).await
    }

    /// Starts a write that runs alone among its kind, across all servers. It is for entering and settling contests
    /// and moving chips, which are rare and touch many members' rows, and so would otherwise risk deadlock.
    pub(crate) async fn begin_serial(&self) -> sqlx::Result<Transaction<'static, Any>> {
        let mut tx = self.begin().await?;
        if !self.is_sqlite {
            tx.execute(POSTGRES_SERIAL_LOCK).await?;
        }
        Ok(tx)
    }

    pub(crate) fn hasher(&self) -> &Hasher {
        &self.hasher
    }

    async fn connect(location: &Location) -> Result<Self, DatabaseError> {
        sqlx::any::install_default_drivers();
        let pool = |size| AnyPoolOptions::new().max_connections(size).acquire_timeout(PATIENCE);
        let (readers, writer) = match location {
            Location::Sqlite(path) => {
                let options = location::sqlite_options(path, "rw")?;
                migrate(location, &options).await?;
                let pool = |size| pool(size).test_before_acquire(false).idle_timeout(None).max_lifetime(None);
                let writer = pool(1)
                    .after_connect(|writer, _| Box::pin(async { writer.execute(SQLITE_WRITER_SETUP).await.map(drop) }))
                    .connect_with(options)
                    .await?;
                (pool(SQLITE_READERS).connect_lazy_with(location::sqlite_options(path, "ro")?), writer)
            }
            Location::Postgres(options) => {
                migrate(location, options).await?;
                let pool = pool(POSTGRES_CONNECTIONS).connect_lazy_with(AnyConnectOptions::clone(options));
                (pool.clone(), pool)
            }
        };
        Ok(Self { readers, writer, is_sqlite: matches!(location, Location::Sqlite(_)), hasher: Hasher::new() })
    }
}

/// Uses a connection of its own, since a pool retries until it times out and then hides the cause.
async fn migrate(location: &Location, options: &AnyConnectOptions) -> Result<(), DatabaseError> {
    let mut connection = tokio::time::timeout(PATIENCE, AnyConnection::connect_with(options))
        .await
        .map_err(|_| location.unopenable("it did not answer"))?
        .map_err(|cause| location.unopenable(cause))?;
    let migrated = sqlx::migrate!("../migrations").run_direct(None, &mut connection, false).await;
    let closed = connection.close().await;
    migrated.map_err(|cause| location.unmigratable(cause))?;
    Ok(closed?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Error;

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
