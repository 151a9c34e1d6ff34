use std::io;
use std::path::PathBuf;

use sqlx::migrate::MigrateError;

use super::location::Location;

/// Why a database can't be opened, backed up or copied, in words for the operator.
#[derive(Debug, thiserror::Error)]
pub enum DatabaseError {
    #[error("bad database URL: {0}; use sqlite://PATH or postgres://USER:PASSWORD@HOST/NAME")]
    Url(&'static str),
    #[error("can't open the database {place}: {cause}")]
    Open { place: String, cause: String },
    #[error("the database is newer than this program: it has migration {0}; run a later release")]
    Newer(i64),
    #[error("the disk is full")]
    DiskFull,
    #[error("only a SQLite database can be backed up or copied from; for PostgreSQL use pg_dump")]
    NotSqlite,
    #[error("the database to copy into must be PostgreSQL")]
    NotPostgres,
    #[error("{} already exists", .0.display())]
    Exists(PathBuf),
    #[error("can't write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("the database to copy into is not empty: it has rows in {0}")]
    NotEmpty(String),
    #[error("can't copy the table {table}: {cause}")]
    Uncopyable { table: String, cause: &'static str },
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Sql(sqlx::Error),
}

impl DatabaseError {
    pub(super) fn from_migration(cause: MigrateError, location: &Location) -> Self {
        match &cause {
            MigrateError::VersionMissing(version) => Self::Newer(*version),
            MigrateError::Execute(sql) | MigrateError::ExecuteMigration(sql, _)
                if Fault::of(sql) == Fault::DiskFull =>
            {
                Self::DiskFull
            }
            _ => location.unopenable(cause),
        }
    }
}

impl From<sqlx::Error> for DatabaseError {
    fn from(cause: sqlx::Error) -> Self {
        if Fault::of(&cause) == Fault::DiskFull { Self::DiskFull } else { Self::Sql(cause) }
    }
}

/// The failures that are told apart, whichever database reports them.
#[derive(PartialEq)]
pub(crate) enum Fault {
    DiskFull,
    /// Worth trying again.
    Busy,
    Other,
}

impl Fault {
    pub fn of(error: &sqlx::Error) -> Self {
        match error.as_database_error().and_then(|error| error.code()).as_deref() {
            // SQLITE_FULL; PostgreSQL's disk_full.
            Some("13" | "53100") => Self::DiskFull,
            // SQLITE_BUSY; PostgreSQL's deadlock_detected and too_many_connections.
            Some("5" | "40P01" | "53300") => Self::Busy,
            _ if matches!(error, sqlx::Error::PoolTimedOut) => Self::Busy,
            _ => Self::Other,
        }
    }
}
