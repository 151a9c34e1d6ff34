//! The pages that `js/offline.js` keeps for use without a network. They lie under this release's assets, so a
//! service worker can never cache one from another release.

use axum::Router;
use axum::response::Response;
use axum::routing::get;
use leptos::prelude::*;

use super::{Page, Visitor};
use crate::{rules, stats, table};

pub fn routes(assets: &str) -> Router {
    Router::new()
        .route(&format!("{assets}/table.html"), get(table::page::shell))
        .route(&format!("{assets}/stats.html"), get(stats::page))
        .route(&format!("{assets}/rules.html"), get(rules::page))
        .route(&format!("{assets}/offline.html"), get(unreachable))
}

async fn unreachable(visitor: Visitor) -> Response {
    Page::new(&visitor, "You are offline").document(|| {
        view! {
            <p>"This page needs the server. Both games, the solver, the rules and your statistics work without it."</p>
            <a class="button" href="/">"Play"</a>
        }
    })
}
