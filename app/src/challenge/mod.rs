//! `/challenge`: challenges between friends. The islands send a result from the browser's saves, and the rest are plain
//! pages and forms.

#[cfg(feature = "ssr")]
mod link;
#[cfg(feature = "ssr")]
mod replay;
#[cfg(feature = "ssr")]
mod results;
mod sending;

#[cfg(feature = "ssr")]
pub use link::new as new_page;

#[cfg(feature = "ssr")]
pub fn routes() -> axum::Router {
    use axum::routing::{get, post};

    axum::Router::new()
        .route("/challenge/new", get(link::new))
        .route("/challenge/{id}", get(link::page))
        .route("/challenge/{id}/results", get(results::page).post(results::give_name))
        .route("/challenge/{id}/rematch", post(results::rematch))
        .route("/challenge/{id}/replay/{seat}", get(replay::page).post(replay::confirm))
}
