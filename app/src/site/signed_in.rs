use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use backend::Member;

use super::error::PageError;
use super::visitor::Visitor;

/// A visitor who has signed in. A page that takes this sends anyone else to the sign-in form.
pub struct SignedIn {
    pub visitor: Visitor,
    pub member: Member,
}

impl SignedIn {
    pub fn of(visitor: Visitor) -> Option<Self> {
        Some(Self { member: visitor.member.clone()?, visitor })
    }
}

impl<S: Sync> FromRequestParts<S> for SignedIn {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Response> {
        let visitor = Visitor::from_request_parts(parts, state).await.map_err(IntoResponse::into_response)?;
        Self::of(visitor.clone()).ok_or_else(|| PageError::signed_out(&visitor).into_response())
    }
}
