//! What the service worker shows in place of a page that needs the server.

use axum::response::Response;
use leptos::prelude::*;
use words::tr;

use super::page::Page;
use super::visitor::Visitor;
use crate::records::Syncing;

pub async fn page(visitor: Visitor) -> Response {
    Page::new(&visitor, &tr!(SiteOffline)).attribute("data-offline", "").with_islands().document(|| {
        view! {
            <div class="sheet narrow apology">
                <p>{tr!(SiteNeedsServer)}</p>
                <a class="button" href="/">{tr!(SitePlay)}</a>
            </div>
            <form
                class="sheet narrow row for-members"
                method="post"
                action="/logout"
                data-signs-out=tr!(AccountConfirmSignOut)
            >
                <p><Syncing /></p>
                <button class="button quiet">{tr!(AccountSignOut)}</button>
            </form>
        }
    })
}
