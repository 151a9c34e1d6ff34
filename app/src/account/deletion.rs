//! The page that confirms a deletion, on the device that asked for it and on each of the others.

use axum::response::{IntoResponse, Redirect, Response};
use leptos::prelude::*;
use words::tr;

use crate::site::{Page, Visitor};

/// The session's cookie stays until now, so that a second tap or a lost answer still leads here.
pub async fn page(visitor: Visitor) -> Response {
    if visitor.member.is_some() {
        return Redirect::to("/account").into_response();
    }
    let Some(account) = &visitor.deleted_account else { return Redirect::to("/").into_response() };
    visitor.forget(account);
    Page::new(&visitor, &tr!(AccountAccountWasDeleted)).document(|| {
        view! {
            <div class="sheet narrow">
                <p role="status">{tr!(AccountAfterDeletion)}</p>
                <a class="button" href="/">{tr!(AccountPlayAsGuest)}</a>
            </div>
        }
    })
}
