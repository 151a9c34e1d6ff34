//! Copies of a SQLite database's file.

use std::path::Path;

use sqlx::AnyConnection;
use tempfile::NamedTempFile;

use super::error::DatabaseError;

/// A consistent copy in the folder of `path`, to be given that name now that it is whole.
pub(super) async fn write_copy(source: &mut AnyConnection, path: &Path) -> Result<NamedTempFile, DatabaseError> {
    let unwritable = |cause| DatabaseError::Write { path: path.to_owned(), cause };
    let absolute = std::path::absolute(path).map_err(unwritable)?;
    let draft = NamedTempFile::new_in(absolute.parent().unwrap_or(&absolute)).map_err(unwritable)?;
    sqlx::query("VACUUM INTO $1").bind(draft.path().to_string_lossy().into_owned()).execute(source).await?;
    draft.as_file().sync_all().map_err(unwritable)?;
    Ok(draft)
}
