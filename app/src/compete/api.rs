use backend::FormKey;
use backend::matches::{self, Opponent};
use backend::tournaments::{self, Form, Stakes};
use leptos::prelude::*;
use leptos::server_fn::codec::Json;

use crate::api::ApiError;
use crate::site::{SignedIn, extract, now};

/// Gives the game's id.
#[server(prefix = "/api/v1", endpoint = "matches/start", input = Json)]
async fn start_match(suits: u8) -> Result<String, ApiError> {
    let SignedIn { visitor, member } = extract()?;
    Ok(matches::play(visitor.db(), &member, Opponent::Anyone { suits }, now()).await?)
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
    Ok(tournaments::create(visitor.db(), &member, form, FormKey::NONE, now()).await?)
}

/// Gives the game's id.
#[server(prefix = "/api/v1", endpoint = "tournaments/enter", input = Json)]
async fn enter_tournament(tournament: String, stakes: Option<Stakes>) -> Result<String, ApiError> {
    let SignedIn { visitor, member } = extract()?;
    Ok(tournaments::enter(visitor.db(), &member, &tournament, stakes, now()).await?)
}
