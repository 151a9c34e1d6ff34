//! Serves the server functions under `/api/v1/`, and gives their errors one form.

use axum::extract::{DefaultBodyLimit, Request};
use axum::http::StatusCode;
use axum::http::header::{ACCEPT, CONTENT_LENGTH};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use backend::Error;
use leptos::prelude::*;
use leptos::server_fn::axum::server_fn_paths;
use leptos::server_fn::codec::JsonEncoding;
use leptos_axum::ResponseOptions;
use protocol::{Code, Failure};
use serde::{Deserialize, Serialize};

use super::error::status_of;
use super::signed_in::SignedIn;
use super::visitor::Visitor;

const MAX_BODY_BYTES: usize = 4_000_000;

#[derive(Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ApiError {
    #[serde(skip)]
    status: StatusCode,
    failure: Failure,
}

impl ApiError {
    fn new(status: StatusCode, failure: Failure) -> Self {
        // Leptos answers every error with 500 unless told otherwise.
        if let Some(response) = use_context::<ResponseOptions>() {
            response.set_status(status);
        }
        Self { status, failure }
    }
}

impl From<Error> for ApiError {
    fn from(error: Error) -> Self {
        Self::new(status_of(&error), error.failure())
    }
}

impl FromServerFnError for ApiError {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(cause: ServerFnErrorErr) -> Self {
        let message = format!("The request can't be read: {cause}.");
        Self::new(StatusCode::BAD_REQUEST, Failure::new(Code::Malformed, message))
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        (self.status, Json(self)).into_response()
    }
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

/// A server function's parameters are its JSON, so it extracts its caller on its first line instead. That must come
/// before any `await`: a cancelled request loses its context.
pub fn extract<C: Caller>() -> Result<C, ApiError> {
    let visitor: Visitor = use_context().ok_or(Error::Internal)?;
    let refusal = if visitor.deleted_account.is_some() { Error::AccountDeleted } else { Error::SignedOut };
    Ok(C::admit(visitor).ok_or(refusal)?)
}

pub fn routes() -> Router {
    let routes = server_fn_paths().fold(Router::new(), |routes, (path, _)| routes.route(path, post(call)));
    routes.layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
}

async fn call(visitor: Visitor, mut request: Request) -> Response {
    let length = request.headers().get(CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse::<u64>().ok());
    if length > Some(MAX_BODY_BYTES as u64) {
        let message = format!("A request is at most {} MB.", MAX_BODY_BYTES / 1_000_000);
        let failure = Failure::new(Code::TooLarge, message);
        return ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, failure).into_response();
    }
    // Leptos would take `Accept: text/html` for a form, and redirect in place of answering.
    request.headers_mut().remove(ACCEPT);
    leptos_axum::handle_server_fns_with_context(move || provide_context(visitor.clone()), request).await.into_response()
}
