use backend::FormKey;
use backend::matches::Opponent;
use backend::tournaments::{Form, Stakes};
use leptos::prelude::*;
use leptos::server_fn::codec::Json;

use crate::api::ApiError;
use crate::site::{SignedIn, extract, now};

/// Gives the game's id.
#[server(prefix = "/api/v1", endpoint = "matches/start", input = Json)]
async fn start_match(suits: u8) -> Result<String, ApiError> {
    let SignedIn { visitor, member } = extract()?;
    Ok(visitor.play_match(&member, Opponent::Anyone { suits }).await?)
}

/// Gives the tournament's id.
#[server(prefix = "/api/v1", endpoint = "tournaments/create", input = Json)]
async fn create_tournament(
    name: String,
    suits: u8,
    time_limit: u32,
    closes_at: u64,
    fee: u64,
    is_public: bool,
) -> Result<String, ApiError> {
    let SignedIn { visitor, member } = extract()?;
    let form = Form { name, suits, time_limit, closes_at, fee, is_public };
    Ok(visitor.host(&member, form, FormKey::NONE, now()).await?)
}

/// Gives the game's id.
#[server(prefix = "/api/v1", endpoint = "tournaments/enter", input = Json)]
async fn enter_tournament(tournament: String, stakes: Option<Stakes>) -> Result<String, ApiError> {
    let SignedIn { visitor, member } = extract()?;
    Ok(visitor.enter_tournament(&member, &tournament, stakes).await?)
}
