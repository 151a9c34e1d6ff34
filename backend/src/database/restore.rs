//! Backing up a SQLite database, and putting a backup in its place. Neither changes the file that it copies.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use sqlx::{AnyConnection, Connection, Executor};

use super::backup::write_copy;
use super::error::DatabaseError;
use super::location::{Location, sqlite_options};
use super::schema::Schema;
use crate::fault::Fault;

const LAST_BACKUP: &str = ".last-backup";

/// Writes a consistent copy of a database, which may be in use, to a new file.
pub async fn back_up(url: &str, copy: &Path, now: u64) -> Result<(), DatabaseError> {
    if copy.exists() {
        return Err(DatabaseError::Exists(copy.to_owned()));
    }
    let path = sqlite_path(url)?;
    let named = write_copy(&mut read(&path, Schema::Any).await?, copy).await?.persist_noclobber(copy);
    named.map_err(|refusal| DatabaseError::Write { path: copy.to_owned(), cause: refusal.error })?;
    // The backup stands without this note, and the database's folder may be read-only.
    _ = fs::remove_file(with(&path, LAST_BACKUP));
    _ = fs::write(with(&path, LAST_BACKUP), now.to_string());
    Ok(())
}

/// When [`back_up`] last copied this database.
pub(super) fn last_backup(path: &Path) -> Option<u64> {
    fs::read_to_string(with(path, LAST_BACKUP)).ok()?.parse().ok()
}

fn with(path: &Path, suffix: &str) -> PathBuf {
    format!("{}{suffix}", path.display()).into()
}

/// Returns the database's path, and the name under which the one that was there is kept.
pub async fn restore(url: &str, backup: &Path, now: u64) -> Result<(PathBuf, Option<PathBuf>), DatabaseError> {
    let path = sqlite_path(url)?;
    let draft = write_copy(&mut read(&std::path::absolute(backup)?, Schema::Known).await?, &path).await?;
    let old = path.exists().then(|| with(&path, &format!(".before-restore-{now}")));
    if let Some(old) = &old {
        check_unused(&path).await?;
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, chown};
            // Root may be restoring it for the server's user.
            let owner = path.metadata()?;
            chown(draft.path(), Some(owner.uid()), Some(owner.gid()))?;
        }
        fs::rename(&path, old)?;
    }
    // A killed server's log would be replayed over the backup.
    for log in ["-wal", "-shm"].into_iter().filter(|log| with(&path, log).exists()) {
        match &old {
            Some(old) => fs::rename(with(&path, log), with(old, log))?,
            None => fs::remove_file(with(&path, log))?,
        }
    }
    draft.persist(&path).map_err(|failure| failure.error)?;
    File::open(path.parent().unwrap_or(&path))?.sync_all()?;
    Ok((path, old))
}

fn sqlite_path(url: &str) -> Result<PathBuf, DatabaseError> {
    sqlx::any::install_default_drivers();
    match Location::parse(url)? {
        Location::Sqlite(path) => Ok(path),
        Location::Postgres(_) => Err(DatabaseError::NotSqlite),
    }
}

async fn read(path: &Path, schema: Schema) -> Result<AnyConnection, DatabaseError> {
    let location = Location::Sqlite(path.to_owned());
    location.check_is_there()?;
    let connection = AnyConnection::connect_with(&sqlite_options(path, "ro")?).await;
    let mut connection = connection.map_err(|cause| location.unopenable(cause))?;
    schema.apply(&location, &mut connection).await?;
    Ok(connection)
}

/// Every connection to a database with a log holds a shared lock. Any other failure is what a restore is for.
async fn check_unused(path: &Path) -> Result<(), DatabaseError> {
    let Ok(mut connection) = AnyConnection::connect_with(&sqlite_options(path, "rw")?).await else { return Ok(()) };
    let locked = connection.execute("PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE").await;
    connection.close().await?;
    match locked {
        Err(cause) if Fault::of(&cause) == Fault::Busy => Err(DatabaseError::InUse),
        _ => Ok(()),
    }
}
