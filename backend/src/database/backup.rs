use std::path::Path;

use sqlx::{AnyConnection, Connection};
use tempfile::NamedTempFile;

use super::location::sqlite_options;
use super::{Database, DatabaseError};
use crate::epoch;

impl Database {
    /// Writes a consistent copy of a SQLite database, which may be in use, to a new file. To restore it, open it.
    pub async fn backup(&self, path: &Path) -> Result<(), DatabaseError> {
        if !self.is_sqlite() {
            return Err(DatabaseError::NotSqlite);
        }
        if path.exists() {
            return Err(DatabaseError::Exists(path.to_owned()));
        }
        let unwritable = |cause| DatabaseError::Write { path: path.to_owned(), cause };

        // The copy gets its name only once it is whole.
        let absolute = std::path::absolute(path).map_err(unwritable)?;
        let draft = NamedTempFile::new_in(absolute.parent().unwrap_or(&absolute)).map_err(unwritable)?;
        sqlx::query("VACUUM INTO $1").bind(draft.path().to_string_lossy().into_owned()).execute(self.reader()).await?;

        let mut copy = AnyConnection::connect_with(&sqlite_options(draft.path(), "rw")?).await?;
        epoch::advance_all(&mut copy).await?;
        copy.close().await?;

        draft.as_file().sync_all().map_err(unwritable)?;
        draft.persist_noclobber(path).map_err(|refusal| unwritable(refusal.error))?;
        Ok(())
    }
}
