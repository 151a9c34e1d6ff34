//! Serves the server functions under `/api/v1/`.

use axum::extract::Request;
use axum::http::header::ACCEPT;
use axum::response::{IntoResponse, Response};
use axum::routing::on;
use axum::{Json, Router};
use backend::Error;
use leptos::prelude::*;
use leptos::server_fn::axum::server_fn_paths;

use super::error::{PageError, status_of};
use super::signed_in::SignedIn;
use super::visitor::Visitor;

/// A refusal from outside any handler, as JSON or as a page, whichever was asked for.
pub(super) fn refuse(visitor: &Visitor, error: Error) -> Response {
    visitor.wishes.language().speak(|| {
        if visitor.is_calling_api() {
            (status_of(&error), Json(error.failure())).into_response()
        } else {
            PageError::from_backend(visitor, &error).into_response()
        }
    })
}

/// Who may call a server function: any `Visitor`, or only one who is `SignedIn`.
pub trait Caller: Sized {
    fn admit(visitor: Visitor) -> Option<Self>;
}

impl Caller for Visitor {
    fn admit(visitor: Visitor) -> Option<Self> {
        Some(visitor)
    }
}

impl Caller for SignedIn {
    fn admit(visitor: Visitor) -> Option<Self> {
        Self::of(visitor)
    }
}

/// A server function's parameters are its JSON, so it extracts its caller on its first line instead.
pub fn extract<C: Caller>() -> backend::Result<C> {
    let visitor: Visitor = use_context().ok_or(Error::Internal)?;
    let refusal = visitor.why_signed_out();
    C::admit(visitor).ok_or(refusal)
}

pub fn routes() -> Router {
    server_fn_paths().fold(Router::new(), |routes, (path, method)| {
        routes.route(path, on(method.try_into().expect("it is GET or POST"), call))
    })
}

async fn call(visitor: Visitor, mut request: Request) -> Response {
    // Leptos would take `Accept: text/html` for a form, and redirect in place of answering.
    request.headers_mut().remove(ACCEPT);
    leptos_axum::handle_server_fns_with_context(move || provide_context(visitor.clone()), request).await.into_response()
}
