//! One exchange with a browser: its changes go up, and the other devices' come down.
//!
//! Every change takes the account's next revision, and a write succeeds only if the account is still at the revision
//! that it was planned from. So revisions commit in order, and whoever has seen one can read all those before it.

mod cursor;
mod download;
mod head;
mod upload;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use cursor::Cursor;
pub(crate) use cursor::void_all as void_all_cursors;
use head::Head;
use upload::Upload;

use crate::settings::{self, Settings};
use crate::{Database, Error, Member, Result};

pub const MAX_GAMES_PER_REQUEST: usize = 100;
pub const MAX_GAME_BYTES: usize = 2_000_000;
pub const MAX_GAMES_PER_ACCOUNT: i64 = 100_000;
pub const MAX_BYTES_PER_ACCOUNT: i64 = 200_000_000;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Request {
    /// The id of the account that the browser believes its data belongs to.
    pub account: String,
    /// The last reply's cursor. Without one, everything comes down.
    #[serde(default)]
    pub since: Option<u64>,
    /// Attempts, left unparsed so that a bad one can be named.
    #[serde(default)]
    pub games: Vec<Box<RawValue>>,
    #[serde(default)]
    pub settings: Settings,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reply {
    /// The next request's `since`. It is opaque, and below 2^53.
    pub cursor: u64,
    /// Whether another page is waiting.
    pub more: bool,
    /// The server has lost changes, so the browser should upload all it has. This reply starts from the beginning.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub reset: bool,
    pub games: Vec<Box<RawValue>>,
    pub settings: Settings,
}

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

    let saved = upload.save(db, member, head).await?;
    let page = download::page(db, member, since.cursor.revision, &saved).await?;
    let mut settings = Settings::new();
    if since.cursor.revision < saved.revision {
        settings = settings::changed_after(db, member, since.cursor.revision).await?;
        settings.retain(|name, setting| upload.settings.get(name) != Some(setting));
    }
    Ok(Reply {
        cursor: Cursor { revision: page.through, ..since.cursor }.into(),
        more: page.through < saved.revision,
        reset: since.was_reset,
        games: page.games,
        settings,
    })
}
