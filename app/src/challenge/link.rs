//! Making a challenge's link, and following one.

use std::collections::HashMap;
use words::{Words, message, tr};

use axum::extract::{FromRequestParts, Query, RawPathParams};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Redirect, Response};
use backend::challenges::{self, Challenge, MAX_ENTRIES};
use backend::{Error, Result};
use client::table::address;
use leptos::prelude::*;
use protocol::challenge::Id;

use super::sending::NewChallenge;
use crate::site::ranking::name_or_guest;
use crate::site::{Page, PageError, Visitor, now};
use crate::table;

/// A visitor, and the challenge that their address names.
pub struct Asked(pub Visitor, pub Id);

impl<S: Send + Sync> FromRequestParts<S> for Asked {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Response> {
        let visitor = Visitor::from_request_parts(parts, state).await.map_err(IntoResponse::into_response)?;
        let path = RawPathParams::from_request_parts(parts, state).await.ok();
        match path.and_then(|path| Id::read(path.iter().next()?.1)) {
            Some(id) => Ok(Self(visitor, id)),
            None => {
                Err(PageError::new(&visitor, StatusCode::NOT_FOUND, &tr!(ChallengeUntitled), tr!(ChallengeBadLink))
                    .into_response())
            }
        }
    }
}

/// A shell can't know whether a guest has a name.
pub async fn new(visitor: Visitor) -> Response {
    let work = async {
        let needs_name = match visitor.wants_shell() {
            true => None,
            false => Some(challenges::name(visitor.db(), &visitor.enrol()?).await?.is_none()),
        };
        let page = Page::new(&visitor, &tr!(ChallengeChallengeAFriend)).hand("JS JH");
        let page = page.lead(view! { <p>{tr!(ChallengeAboutChallenges)}</p> }).with_islands();
        Ok(page.document(|| {
            view! { <div class="sheet narrow">{needs_scripts()} <NewChallenge needs_name /></div> }
        }))
    };
    visitor.answer(work).await
}

pub fn needs_scripts() -> impl IntoView {
    view! { <noscript><p class="problem">{tr!(ChallengeNeedsScripts)}</p></noscript> }
}

pub async fn page(Asked(visitor, id): Asked, Query(query): Query<HashMap<String, String>>) -> Response {
    let work = async {
        let challenge = match find(&visitor, &id).await? {
            Ok(found) if found.result().is_some() && !query.contains_key("do") => {
                return Ok(Redirect::to(&id.results_link()).into_response());
            }
            Ok(challenge) => challenge,
            Err(refusal) => return Ok(refusal),
        };
        let invitation = challenge.invitation();
        let (title, terms) = match invitation.rival.clone() {
            Some(rival) => {
                let (game, score) = (id.variant(), words::score_of(&rival));
                let terms =
                    score.map_or(message!(ChallengeTermsUnwon, game), |score| message!(ChallengeTerms, game, score));
                (message!(ChallengeChallengesYou, name = name_or_guest(rival.name)), terms)
            }
            None if !challenge.is_rematch => (message!(ChallengeUntitled), id.variant().message()),
            None => (message!(ChallengeUntitled), message!(ChallengeTermsOfRematch, game = id.variant())),
        };
        let page = Page::new(&visitor, "").title(title.words()).preview(terms.words(), id.link());
        table::page::challenged(page, &visitor, invitation).await
    };
    visitor.answer(work).await
}

/// A challenge that the visitor has entered or still can. Otherwise a page that says why not, and offers its deal.
pub async fn find(visitor: &Visitor, id: &Id) -> Result<Result<Challenge, Response>> {
    visitor.claim_challenges().await?;
    let (title, cause) = match challenges::get(visitor.db(), Some(&visitor.enrol()?), id, now()).await {
        Ok(found) if found.own.is_some() || found.is_open && found.entries < MAX_ENTRIES => return Ok(Ok(found)),
        Ok(found) if found.is_open => (message!(ChallengeFull), Error::ChallengeFull),
        Ok(_) | Err(Error::ChallengeClosed) => (message!(ChallengeExpired), Error::ChallengeClosed),
        Err(other) => return Err(other),
    };
    let (why, deal) = (cause.words(), address::link(id.variant(), id.seed()));
    Ok(Err(Page::new(visitor, &title.words()).hand("## ## ##").document(|| {
        view! { <div class="sheet narrow apology"><p>{why}</p> <a class="button" href=deal>{tr!(ChallengePlayAnyway)}</a></div> }
    })))
}
