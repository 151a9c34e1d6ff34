//! Which release's tables a database has, and bringing them up to date.

use std::path::PathBuf;

use sqlx::AnyConnection;
use sqlx::migrate::Migrator;

use super::backup::write_copy;
use super::error::DatabaseError;
use super::location::Location;
use crate::fault::Fault;

static MIGRATOR: Migrator = sqlx::migrate!("../migrations");

/// What opening a database does about its tables.
#[derive(Clone, Copy)]
pub(super) enum Schema {
    /// Creates or migrates them.
    Migrate,
    /// Refuses any but this release's.
    Current,
    /// Takes this or an earlier release's as they are.
    Known,
    /// Takes any release's as they are.
    Any,
}

impl Schema {
    pub async fn apply(self, location: &Location, connection: &mut AnyConnection) -> Result<(), DatabaseError> {
        let latest = MIGRATOR.iter().map(|migration| migration.version).max().unwrap_or_default();
        match (self, version(location, connection).await?) {
            (Self::Any, Some(_)) => Ok(()),
            (_, Some(version)) if version > latest => Err(DatabaseError::Newer(version)),
            (Self::Current | Self::Known | Self::Any, None) => Err(location.unopenable("it holds no Spider site")),
            (Self::Current, Some(version)) if version < latest => Err(DatabaseError::Older),
            (Self::Current | Self::Known, Some(_)) => Ok(()),
            (Self::Migrate, version) => {
                if let (Location::Sqlite(path), Some(version)) = (location, version.filter(|&found| found < latest)) {
                    let copy = PathBuf::from(format!("{}.before-migration-{}", path.display(), version + 1));
                    // An earlier copy is from before some other play, so it gives way.
                    write_copy(connection, &copy).await?.persist(&copy).map_err(|failure| failure.error)?;
                    tracing::info!(copy = %copy.display(), "copied the database before migrating it");
                }
                MIGRATOR.run_direct(None, connection, false).await.map_err(|cause| location.unmigratable(cause))
            }
        }
    }
}

/// The last migration that was run, if any was.
async fn version(location: &Location, connection: &mut AnyConnection) -> Result<Option<i64>, DatabaseError> {
    let select = sqlx::query_scalar("SELECT version FROM _sqlx_migrations ORDER BY version DESC LIMIT 1");
    match select.fetch_optional(connection).await {
        Err(cause) if Fault::of(&cause) == Fault::NoSuchTable => Ok(None),
        found => found.map_err(|cause| location.unusable(&cause)),
    }
}
