//! What the service worker shows in place of a page that needs the server.

use axum::response::Response;
use leptos::prelude::*;
use words::Words;
use words::site::Message;

use super::page::Page;
use super::visitor::Visitor;

pub async fn page(visitor: Visitor) -> Response {
    Page::new(&visitor, &Message::Offline.words()).attribute("data-offline", "").document(|| {
        view! {
            <div class="sheet narrow apology">
                <p>{Message::NeedsServer.words()}</p>
                <a class="button" href="/">{Message::Play.words()}</a>
            </div>
        }
    })
}
