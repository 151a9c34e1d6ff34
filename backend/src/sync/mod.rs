//! One exchange with a browser: its changes go up, and the other devices' come down.
//!
//! Every change takes the account's next revision, and a write succeeds only if the account is still at the revision
//! that it was planned from. So revisions commit in order, and whoever has seen one can read all those before it.

mod download;
mod head;
mod history;
mod plan;
mod recent;
mod sent;
mod upload;

use std::net::IpAddr;
use std::sync::Arc;

use protocol::settings::Settings;
use protocol::sync::{MAX_GAMES_PER_REQUEST, MAX_OTHER_CURSORS, Reply, Request};
use quick_cache::sync::Cache;

use head::Head;
use recent::Recent;
use upload::Upload;

use crate::disk::Payer;
use crate::limits::MAX_SETTINGS;
pub use crate::limits::{MAX_BYTES_PER_ACCOUNT, MAX_GAME_BYTES, MAX_GAMES_PER_ACCOUNT};
use crate::queue::{Queue, Turn};
use crate::replay::{self, REPLAYING_IS_SLOWER_BY};
use crate::{Database, Error, Member, Result, settings};

/// An account's syncs take turns, so that it can't fill the queues that all share.
struct Turns(Cache<String, Arc<Queue>>);

impl Default for Turns {
    fn default() -> Self {
        Self(Cache::new(1_024))
    }
}

impl Turns {
    async fn take(&self, member: &Member) -> Result<Turn> {
        self.0.get_or_insert_with(member.id(), || Ok::<_, Error>(Queue::new(2, 30).into()))?.turn().await
    }
}

/// Parses a request's JSON, which can be long enough to hold up an async thread.
pub async fn read_request(json: impl AsRef<[u8]> + Send + 'static) -> Result<Request> {
    replay::run(json.as_ref().len() / REPLAYING_IS_SLOWER_BY, move || {
        let request = serde_json::from_slice(json.as_ref()).map_err(Error::malformed)?;
        // A million tiny games take far more memory than their JSON, so they get no further than this.
        check_counts(&request).map(|()| request)
    })
    .await
}

/// Merges the request into the account, and answers with what the browser lacks. Repeating a request is harmless.
pub async fn sync(db: &Database, member: &Member, request: Request, address: IpAddr, now: u64) -> Result<Reply> {
    if request.account != member.id() {
        return Err(Error::OtherAccount);
    }
    check_counts(&request)?;
    let _turn = db.kept::<Turns>().take(member).await?;
    let since = request.since.unwrap_or_default();
    let cursors = [&[since], &*request.other_cursors].concat();
    let recent =
        Recent::of(db, member).filter(|recent| recent.device == member.device() && cursors == [recent.head.cursor()]);
    let upload = Upload::read(db, member, Payer { address, now }, request, recent.as_deref()).await?;

    let (reset, saved) = if let Some(recent) = recent
        && let Some(saved) = upload.save_after(&recent).await?
    {
        (false, saved)
    } else {
        let saved = upload.save(Head::read(db, member).await?).await?;
        (!history::includes(db, member, &saved.head, &cursors).await?, saved)
    };

    let after = if reset { 0 } else { i64::from(since.revision) };
    let mut settings = Settings::default();
    if saved.has_news_after(after) {
        settings = settings::changed_after(db, member, after).await?;
        settings.0.retain(|name, choice| upload.settings.0.get(name) != Some(choice));
    }
    let page = download::page(db, member, after, &saved).await?;
    let more = page.through < saved.head.revision;
    Ok(Reply {
        cursor: history::cursor_at(db, member, &saved.head, page.through).await?,
        more,
        reset,
        games: page.games,
        settings,
        facts: page.facts,
        all_games: more.then_some(saved.head.game_count as usize),
    })
}

fn check_counts(request: &Request) -> Result<()> {
    if request.games.len().max(request.facts.len()) > MAX_GAMES_PER_REQUEST {
        Err(Error::TooManyGames)
    } else if request.settings.0.len() > MAX_SETTINGS {
        Err(Error::TooManySettings)
    } else if request.other_cursors.len() > MAX_OTHER_CURSORS {
        Err(Error::malformed("too many other_cursors"))
    } else {
        Ok(())
    }
}
