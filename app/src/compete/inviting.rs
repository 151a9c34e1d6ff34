//! A match against one member, by name.

use axum::Form;
use axum::extract::Path;
use axum::response::{IntoResponse, Redirect, Response};
use backend::matches::{self, Opponent};
use leptos::prelude::*;
use serde::Deserialize;
use words::{Words, message, tr};

use super::hosting::suit_choice;
use super::links::game_link;
use crate::site::form::{Field, Outcome, Report, choice};
use crate::site::{Page, SignedIn, Visitor, now};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Typed {
    name: String,
    suits: String,
    kind: String,
}

pub async fn page(SignedIn { visitor, .. }: SignedIn) -> Response {
    form(&visitor, Typed::default(), None)
}

pub async fn send(SignedIn { visitor, member }: SignedIn, Form(typed): Form<Typed>) -> Response {
    let opponent =
        Opponent::Named { name: &typed.name, suits: typed.suits.parse().unwrap_or(0), is_rated: typed.kind == "rated" };
    match visitor.play_match(&member, opponent).await {
        Ok(game) => Redirect::to(&game_link(&game)).into_response(),
        Err(error) => form(&visitor, typed, Some(error.into())),
    }
}

pub async fn decline(SignedIn { visitor, member }: SignedIn, Path(id): Path<String>) -> Response {
    let work = async {
        matches::decline(visitor.db(), &member, &id, now()).await.map(|()| Redirect::to("/compete").into_response())
    };
    visitor.answer(work).await
}

fn form(visitor: &Visitor, typed: Typed, outcome: Option<Outcome>) -> Response {
    let kinds = [("unrated", message!(CompeteUnrated)), ("rated", message!(CompeteRated))]
        .map(|(value, name)| (value.to_owned(), name.words()));
    let page = Page::new(visitor, &tr!(CompeteInvite)).hand("JS JH").lead(view! { <p>{tr!(CompeteAboutInviting)}</p> });
    page.status(Outcome::status(outcome.as_ref())).document(|| {
        view! {
            <form class="sheet narrow" method="post">
                <Report outcome=outcome />
                <Field label=tr!(CompeteTheirName) name="name" value=typed.name />
                {suit_choice(&typed.suits)}
                {choice(tr!(CompeteKind), "kind", &typed.kind, kinds)}
                <button class="button">{tr!(CompetePlayAndInvite)}</button>
            </form>
        }
    })
}
