use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use leptos::prelude::*;
use words::{Words, message, tr};

use super::page::Page;
use super::visitor::Visitor;

/// Where a browser learns that its account has been deleted, whichever page it asked for.
pub const DELETED_PAGE: &str = "/account/deleted";

pub fn status_of(error: &backend::Error) -> StatusCode {
    StatusCode::from_u16(error.status()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
}

/// A page that says what went wrong, and offers a way on.
pub struct PageError(Box<Response>);

impl PageError {
    pub fn new(visitor: &Visitor, status: StatusCode, title: &str, message: String) -> Self {
        let (address, label) = match visitor.path.split('/').nth(1) {
            Some("compete") => ("/compete", message!(SiteBackToCompete)),
            Some("daily") => ("/daily", message!(SiteTodaysDeals)),
            _ => ("/?do=again", message!(SitePlayNewDeal)),
        };
        let hand = if status == StatusCode::NOT_FOUND { "4S ## 4H" } else { "## ## ##" };
        let page = Page::new(visitor, title).hand(hand).status(status).document(move || {
            view! {
                <div class="sheet narrow apology">
                    <p role="alert">{message}</p>
                    <a class="button" href=address>{label.words()}</a>
                </div>
            }
        });
        Self(Box::new(page))
    }

    pub fn not_found(visitor: &Visitor) -> Self {
        Self::new(visitor, StatusCode::NOT_FOUND, &tr!(SiteNoSuchPage), tr!(SiteNothingHere))
    }

    pub fn signed_out(visitor: &Visitor) -> Self {
        Self(Box::new(Redirect::to(&visitor.form_link("/login")).into_response()))
    }

    pub fn from_backend(visitor: &Visitor, error: &backend::Error) -> Self {
        match error {
            backend::Error::SignedOut => Self::signed_out(visitor),
            backend::Error::AccountDeleted => Self(Box::new(Redirect::to(DELETED_PAGE).into_response())),
            _ => Self::new(visitor, status_of(error), &tr!(SiteFailed), error.words()),
        }
    }
}

impl IntoResponse for PageError {
    fn into_response(self) -> Response {
        *self.0
    }
}

impl Visitor {
    /// Runs a page's work, and turns a backend error into a page.
    pub async fn answer(&self, work: impl Future<Output = backend::Result<Response>>) -> Response {
        work.await.unwrap_or_else(|error| PageError::from_backend(self, &error).into_response())
    }
}
