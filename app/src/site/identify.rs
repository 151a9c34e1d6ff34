//! The middleware around every page and server function.

use std::net::SocketAddr;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::header::{ACCEPT, CACHE_CONTROL};
use axum::http::{HeaderValue, Method};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use backend::{Member, Result, sessions};

use super::api::ApiError;
use super::clock::now;
use super::error::PageError;
use super::visitor::{Site, Visitor};

/// Where a browser learns that its account has been deleted, whichever page it asked for.
pub const DELETED_PAGE: &str = "/account/deleted";

/// Finds the member behind a request. Any answer may be personal, so none may be cached.
pub async fn identify(
    State(site): State<Site>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let mut visitor = Visitor::new(site, peer.ip(), &request);
    let mut response = match recognise(&mut visitor).await {
        Ok(()) if visitor.deleted_account.is_some() && opens_page(&request) && visitor.path != DELETED_PAGE => {
            Redirect::to(DELETED_PAGE).into_response()
        }
        Ok(()) => {
            request.extensions_mut().insert(visitor.clone());
            next.run(request).await
        }
        Err(error) if visitor.path.starts_with("/api/") => ApiError::from(error).into_response(),
        Err(error) => PageError::from_backend(&visitor, &error).into_response(),
    };
    response.headers_mut().entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    (visitor.cookies(), response).into_response()
}

/// As against fetching an icon or calling a server function, whose answer nobody would read.
fn opens_page(request: &Request) -> bool {
    let accepted = request.headers().get(ACCEPT).and_then(|accepted| accepted.to_str().ok());
    request.method() == Method::GET && accepted.is_some_and(|accepted| accepted.contains("text/html"))
}

async fn recognise(visitor: &mut Visitor) -> Result<()> {
    if visitor.wants_shell() {
        return Ok(());
    }
    visitor.member = find_member(visitor).await?;
    if let Some(token) = visitor.session_token().filter(|_| visitor.member.is_none()) {
        visitor.deleted_account = sessions::deleted_account(visitor.db(), &token).await?;
    }
    Ok(())
}

async fn find_member(visitor: &Visitor) -> Result<Option<Member>> {
    let mut member = resume_session(visitor).await?;
    if let Some(account) = visitor.signed_out_account() {
        if let Some(leaver) = member.take_if(|member| member.id() == account) {
            sessions::sign_out(visitor.db(), &leaver).await?;
            visitor.drop_session();
        }
        visitor.drop_signed_out_account();
    }
    Ok(member)
}

async fn resume_session(visitor: &Visitor) -> Result<Option<Member>> {
    let Some(token) = visitor.session_token() else { return Ok(None) };
    let member = sessions::member(visitor.db(), &token, now()).await?;
    if member.as_ref().is_some_and(Member::was_renewed) {
        visitor.remember_session(&token);
    }
    Ok(member)
}
