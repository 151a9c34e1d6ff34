//! `/compete`: rated matches and tournaments. Apart from the table and replays, these are plain pages and forms.

mod api;
mod challenges;
mod chips;
mod entering;
mod game;
mod hosting;
mod inviting;
mod ladder;
mod links;
mod lobby;
mod matches;
mod outcome;
mod tournament;
mod week;

use axum::Router;
use axum::response::Redirect;
use axum::routing::{get, post};
pub use links::{game_link, match_link, tournament_link};
pub use lobby::{tournament_row, waiting_row};
pub use outcome::outcome_in_words;

pub fn routes() -> Router {
    Router::new()
        .route("/compete", get(lobby::page))
        .route("/compete/match", get(Redirect::to("/compete")).post(matches::start))
        .route("/compete/match/{id}", get(matches::page))
        .route("/compete/match/{id}/decline", post(inviting::decline))
        .route("/compete/invite", get(inviting::page).post(inviting::send))
        .route("/compete/ladder/{suits}", get(ladder::page))
        .route("/compete/week", get(week::page))
        .route("/compete/host", get(hosting::page).post(hosting::create))
        .route("/compete/tournament/{id}", get(tournament::page).post(tournament::enter))
        .route("/compete/tournament/{id}/edit", get(hosting::edit).post(hosting::revise))
        .route("/compete/tournament/{id}/cancel", post(hosting::cancel))
        .route("/compete/chips", get(chips::page))
        .route("/compete/game/{id}", get(game::page))
        .route("/compete/game/{id}/contest", get(game::contest))
        .route("/compete/replay", get(game::replay))
}
