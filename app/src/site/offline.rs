//! What the service worker shows in place of a page that needs the server.

use axum::response::Response;
use leptos::prelude::*;
use words::site::Message;
use words::{Words, account};

use super::page::Page;
use super::visitor::Visitor;
use crate::records::SyncMark;

pub async fn page(visitor: Visitor) -> Response {
    Page::new(&visitor, &Message::Offline.words()).attribute("data-offline", "").with_islands().document(|| {
        view! {
            <div class="sheet narrow apology">
                <p>{Message::NeedsServer.words()}</p>
                <a class="button" href="/">{Message::Play.words()}</a>
            </div>
            <form
                class="sheet narrow row for-members"
                method="post"
                action="/logout"
                data-signs-out=account::Message::ConfirmSignOut.words()
            >
                <p><SyncMark /></p>
                <button class="button quiet">{account::Message::SignOut.words()}</button>
            </form>
        }
    })
}
