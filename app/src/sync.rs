//! The server function by which a member's browser syncs.

use leptos::prelude::*;
use leptos::server_fn::codec::Json;
use protocol::settings::Settings;
use protocol::sync::{Cursor, Reply, Request};
use serde_json::value::RawValue;

use crate::site::SignedIn;
use crate::site::api::{ApiError, extract};

#[server(prefix = "/api/v1", endpoint = "sync", input = Json)]
async fn sync_games(
    account: String,
    since: Option<Cursor>,
    #[server(default)] games: Vec<Box<RawValue>>,
    #[server(default)] settings: Settings,
    #[server(default)] reads_tables: bool,
) -> Result<Reply, ApiError> {
    let SignedIn { visitor, member } = extract()?;
    Ok(backend::sync::sync(visitor.db(), &member, Request { account, since, games, settings, reads_tables }).await?)
}
