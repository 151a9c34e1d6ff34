use std::fmt::Display;
use std::fs::OpenOptions;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use sqlx::any::AnyConnectOptions;
use sqlx::migrate::MigrateError;

use super::error::DatabaseError;
use super::postgres_url;
use crate::fault::Fault;

/// Where a database URL points.
pub(super) enum Location {
    Sqlite(PathBuf),
    Postgres(Box<AnyConnectOptions>),
}

impl Location {
    pub fn sqlite_path(&self) -> Option<&Path> {
        if let Self::Sqlite(path) = self { Some(path) } else { None }
    }

    pub fn parse(url: &str) -> Result<Self, DatabaseError> {
        match url.split_once("://") {
            Some(("sqlite", "" | ":memory:")) => Err(DatabaseError::Url("SQLite needs the path of a file")),
            Some(("sqlite", path)) if path.contains('?') => Err(DatabaseError::Url("SQLite takes no options")),
            Some(("sqlite", path)) => Ok(Self::Sqlite(std::path::absolute(path)?)),
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(Box::new(postgres_url::parse(url)?))),
            _ => Err(DatabaseError::Url("its scheme is unknown")),
        }
    }

    /// SQLite could create the file itself, but would let every user read it, and not say why it failed.
    pub fn create_if_missing(&self) -> Result<(), DatabaseError> {
        let Self::Sqlite(path) = self else { return Ok(()) };
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        match options.write(true).create_new(true).open(path) {
            Err(cause) if cause.kind() != ErrorKind::AlreadyExists => Err(self.unopenable(cause)),
            _ => Ok(()),
        }
    }

    pub fn unmigratable(&self, cause: MigrateError) -> DatabaseError {
        match &cause {
            MigrateError::VersionMissing(version) => DatabaseError::Newer(*version),
            MigrateError::Execute(sql) | MigrateError::ExecuteMigration(sql, _) => self.unusable(sql),
            _ => self.unopenable(cause),
        }
    }

    pub fn unusable(&self, cause: &sqlx::Error) -> DatabaseError {
        match Fault::of(cause) {
            Fault::DiskFull => DatabaseError::DiskFull,
            Fault::ReadOnly => DatabaseError::ReadOnly(self.place()),
            _ => self.unopenable(cause),
        }
    }

    pub fn unopenable(&self, cause: impl Display) -> DatabaseError {
        DatabaseError::Open { place: self.place(), cause: cause.to_string() }
    }

    /// SQLite's own words for these are obscure.
    pub fn check_is_there(&self) -> Result<(), DatabaseError> {
        match self.sqlite_path().map(std::fs::metadata) {
            Some(Err(cause)) => Err(self.unopenable(cause)),
            Some(Ok(found)) if found.is_dir() => Err(self.unopenable("it is a folder")),
            _ => Ok(()),
        }
    }

    fn place(&self) -> String {
        match self {
            Self::Sqlite(path) => path.display().to_string(),
            // No part of the URL is safe to show: a password that isn't escaped spills into the others.
            Self::Postgres(_) => "on PostgreSQL".to_owned(),
        }
    }
}

/// `mode` is `ro` or `rw`. The `Any` driver takes only URLs, so the path is escaped to fit in one.
pub(super) fn sqlite_options(path: &Path, mode: &str) -> sqlx::Result<AnyConnectOptions> {
    let escaped: String = path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}")).collect();
    format!("sqlite:{escaped}?mode={mode}").parse()
}
