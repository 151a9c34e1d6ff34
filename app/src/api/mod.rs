//! The server functions that the browser calls. Those that only forms and programs use stand beside their pages.

mod challenge;
mod error;
mod keepalive;
mod spare_copy;
mod sync;

use client::io::server::{Call, Reply};
pub use error::ApiError;
pub use keepalive::REQUEST_MS;
use leptos::prelude::*;
use leptos::server_fn::codec::{GetUrl, Json};
use protocol::challenge::Request;
use protocol::daily::Deals;
use protocol::news::Mark;
use protocol::referee::{Command, Ruling};

#[cfg(feature = "ssr")]
use crate::site::{SignedIn, Visitor, extract, now};

pub async fn call(call: Call) -> Result<Reply, ApiError> {
    Ok(match call {
        Call::Sync(request) => Reply::Sync(sync::sync_games(request).await?),
        Call::IsLost(account) => Reply::IsLost(is_account_lost(account).await?),
        Call::SpareCopy(request) => Reply::SpareCopy(spare_copy::keep_spare_copy(request).await?),
        Call::Daily(today) => Reply::Daily(daily_deals(today).await?),
        Call::News => Reply::News(news_mark().await?),
        Call::Referee(request) => Reply::Referee(consult_referee(request.game, request.command).await?),
        Call::Challenge(Request { owner, game, challenge: Some(id), .. }) => {
            Reply::Challenge(challenge::enter_challenge(id, game, Some(owner)).await?)
        }
        Call::Challenge(Request { owner, game, name, is_retry, .. }) => {
            Reply::Challenge(challenge::create_challenge(game, name, Some(is_retry), Some(owner)).await?)
        }
    })
}

#[server(prefix = "/api/v1", endpoint = "referee", input = Json)]
async fn consult_referee(game: String, command: Command) -> Result<Ruling, ApiError> {
    let SignedIn { visitor, member } = extract()?;
    Ok(backend::referee::command(visitor.db(), &member, &game, command, now()).await?)
}

#[server(prefix = "/api/v1", endpoint = "account/is-lost", input = Json)]
async fn is_account_lost(account: String) -> Result<bool, ApiError> {
    let visitor: Visitor = extract()?;
    Ok(backend::accounts::is_lost(visitor.db(), &account).await?)
}

/// A GET, so that `js/offline.js` can keep its answer. `today` must be the date somewhere on Earth.
#[server(prefix = "/api/v1", endpoint = "daily", input = GetUrl)]
async fn daily_deals(today: u32) -> Result<Deals, ApiError> {
    let visitor: Visitor = extract()?;
    let local = (u64::from(today) * client::io::DAY_MS).clamp(Visitor::earliest(now()), Visitor::latest(now()));
    Ok(backend::daily::for_offline(visitor.db(), local).await?)
}

#[server(prefix = "/api/v1", endpoint = "news", input = Json)]
async fn news_mark() -> Result<Mark, ApiError> {
    let visitor: Visitor = extract()?;
    Ok(visitor.news_mark().await?.unwrap_or_default())
}
