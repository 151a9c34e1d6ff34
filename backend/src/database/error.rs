use std::io;
use std::path::PathBuf;

use crate::fault::Fault;

/// Why a database can't be opened, backed up or copied, in words for the operator.
#[derive(Debug, thiserror::Error)]
pub enum DatabaseError {
    #[error("bad database URL: {0}; use sqlite://PATH or postgres://USER:PASSWORD@HOST/NAME")]
    Url(&'static str),
    #[error("can't open the database {place}: {cause}")]
    Open { place: String, cause: String },
    #[error("the database is newer than this program: it has migration {0}; run a later release")]
    Newer(i64),
    #[error("the database is from an earlier release: use that release's program, or let `spider serve` migrate it")]
    Older,
    #[error("the database is in use: stop the server first")]
    InUse,
    #[error(
        "the database {0} is read-only, so nothing could be saved: let this user write to a SQLite file and its \
         folder, or connect to PostgreSQL's primary"
    )]
    ReadOnly(String),
    #[error("the disk is full")]
    DiskFull,
    #[error(
        "only a SQLite database can be backed up, restored or copied from; for PostgreSQL use pg_dump and pg_restore"
    )]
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

impl From<sqlx::Error> for DatabaseError {
    fn from(cause: sqlx::Error) -> Self {
        if Fault::of(&cause) == Fault::DiskFull { Self::DiskFull } else { Self::Sql(cause) }
    }
}
