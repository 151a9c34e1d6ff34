//! What the service worker shows in place of a page that needs the server.

use axum::response::Response;
use leptos::prelude::*;

use super::page::Page;
use super::visitor::Visitor;

pub async fn page(visitor: Visitor) -> Response {
    Page::new(&visitor, "You are offline").document(|| {
        view! {
            <p>"This page needs the server. Both games, the solver, the rules and your statistics work without it."</p>
            <a class="button" href="/">"Play"</a>
        }
    })
}
