//! Finding the member behind a request, and speaking their language.

use std::future::poll_fn;
use std::pin::pin;

use axum::extract::Request;
use axum::http::Method;
use axum::http::header::ACCEPT;
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use backend::{Member, Result, sessions, settings};
use protocol::settings::LANGUAGE;

use super::clock::now;
use super::error::DELETED_PAGE;
use super::server_functions::refuse;
use super::visitor::Visitor;

pub async fn identify(mut visitor: Visitor, mut request: Request, next: Next) -> Response {
    match recognise(&mut visitor).await {
        Ok(()) if visitor.deleted_account.is_some() && opens_page(&request) && visitor.path != DELETED_PAGE => {
            Redirect::to(DELETED_PAGE).into_response()
        }
        Ok(()) => {
            let language = visitor.wishes.language();
            request.extensions_mut().insert(visitor);
            // A thread serves many requests in turns, so each turn says which language it is in.
            let mut answering = pin!(next.run(request));
            poll_fn(|context| language.speak(|| answering.as_mut().poll(context))).await
        }
        Err(error) => refuse(&visitor, error),
    }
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
    // A save needs no language so badly that it is worth a query.
    if let Some(member) = visitor.member.as_ref().filter(|_| !visitor.is_calling_api()) {
        let chosen = settings::settings(visitor.db(), member).await?.0.remove(LANGUAGE);
        visitor.wishes.add_setting(chosen);
    }
    if let Some(token) = visitor.session_token().filter(|_| visitor.member.is_none()) {
        visitor.deleted_account = sessions::deleted_account(visitor.db(), &token).await?;
    }
    Ok(())
}

async fn find_member(visitor: &Visitor) -> Result<Option<Member>> {
    let mut member = resume_session(visitor).await?;
    if let Some(leaver) = member.take_if(|member| visitor.has_signed_out(member)) {
        sessions::sign_out(visitor.db(), &leaver).await?;
        visitor.drop_session();
    }
    visitor.drop_signed_out_account();
    member.iter().for_each(|member| visitor.note_staying(member));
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
