use backend::matches;
use backend::referee::{self, Command, State};
use backend::tournaments::{self, Form};
use leptos::prelude::*;
use leptos::server_fn::codec::Json;

use crate::site::api::{ApiError, visitor};
use crate::site::now;

#[server(prefix = "/api/v1", endpoint = "referee", input = Json)]
async fn consult_referee(game: String, command: Command) -> Result<State, ApiError> {
    let visitor = visitor()?;
    Ok(referee::command(visitor.db(), visitor.signed_in()?, &game, command, now()).await?)
}

/// Gives the game's id.
#[server(prefix = "/api/v1", endpoint = "matches/start", input = Json)]
async fn start_match(suits: u8) -> Result<String, ApiError> {
    let visitor = visitor()?;
    Ok(matches::start(visitor.db(), visitor.signed_in()?, suits, now()).await?)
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
    let (visitor, form) = (visitor()?, Form { name, suits, time_limit, closes_at, fee, is_public });
    Ok(tournaments::create(visitor.db(), visitor.signed_in()?, form, now()).await?)
}

/// Gives the game's id.
#[server(prefix = "/api/v1", endpoint = "tournaments/enter", input = Json)]
async fn enter_tournament(tournament: String) -> Result<String, ApiError> {
    let visitor = visitor()?;
    Ok(tournaments::enter(visitor.db(), visitor.signed_in()?, &tournament, now()).await?)
}
