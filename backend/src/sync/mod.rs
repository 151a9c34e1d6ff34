//! One exchange with a browser: its changes go up, and the other devices' come down.
//!
//! Every change takes the account's next revision, and a write succeeds only if the account is still at the revision
//! that it was planned from. So revisions commit in order, and whoever has seen one can read all those before it.

mod cursor;
mod download;
mod head;
mod upload;

use protocol::settings::Settings;
use protocol::sync::{Cursor, Reply, Request};

use head::Head;
use upload::Upload;

pub use crate::limits::{MAX_BYTES_PER_ACCOUNT, MAX_GAME_BYTES, MAX_GAMES_PER_ACCOUNT};
use crate::{Database, Error, Member, Result, settings};

/// Merges the request into the account, wholly or not at all, and answers with what the browser lacks.
/// Repeating a request is harmless.
pub async fn sync(db: &Database, member: &Member, request: Request) -> Result<Reply> {
    if request.account != member.id() {
        return Err(Error::OtherAccount);
    }
    let upload = Upload::read(request.games, request.settings).await?;

    // The cursor is judged first, since the upload could bring the account level with one from the future.
    let head = Head::read(db, member).await?;
    let since = cursor::resolve(db, member, head, request.since).await?;
    let after = i64::from(since.cursor.revision);

    let saved = upload.save(db, member, head).await?;
    let page = download::page(db, member, after, &saved, request.reads_tables).await?;
    let mut settings = Settings::default();
    if after < saved.revision {
        settings = settings::changed_after(db, member, after).await?;
        settings.0.retain(|name, choice| upload.settings.0.get(name) != Some(choice));
    }
    Ok(Reply {
        cursor: Cursor { revision: page.through as u32, ..since.cursor },
        more: page.through < saved.revision,
        reset: since.was_reset,
        games: page.games,
        settings,
    })
}
