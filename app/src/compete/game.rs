//! A refereed game's table, and its replay once it is settled.

use axum::extract::{Path, Query};
use axum::response::{IntoResponse, Redirect, Response};
use backend::referee::{self, Contest};
use leptos::prelude::*;
use protocol::referee::Command;
use serde::Deserialize;
use words::tr;

use super::links::{match_link, review_link, tournament_link};
use crate::replays::SideBySide;
use crate::site::{Page, SignedIn, Visitor, now};
use crate::table::Drawn;
use crate::table::page::with_table;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Games {
    game: String,
    /// A link that has been through HTML has `&amp;` for `&`.
    #[serde(alias = "amp;beside")]
    beside: Option<String>,
}

pub async fn page(SignedIn { visitor, member }: SignedIn, Path(id): Path<String>) -> Response {
    let work = async {
        let db = visitor.db();
        let ruling = referee::command(db, &member, &id, Command::Look, now()).await?;
        let settings = backend::settings::settings(db, &member).await?;
        with_table(Page::new(&visitor, &tr!(CompeteRefereedGame)), &visitor, Drawn::Refereed(ruling), &settings)
    };
    visitor.answer(work).await
}

pub async fn contest(SignedIn { visitor, member }: SignedIn, Path(id): Path<String>) -> Response {
    let work = async {
        let address = match referee::contest(visitor.db(), &member, &id).await? {
            Contest::Match(id) => match_link(&id),
            Contest::Tournament(id) => tournament_link(&id),
        };
        Ok(Redirect::to(&address).into_response())
    };
    visitor.answer(work).await
}

pub async fn replay(visitor: Visitor, Query(games): Query<Games>) -> Response {
    let work = async {
        let (mut sides, review) = (Vec::new(), review_link(&games.game));
        for id in [games.game].into_iter().chain(games.beside) {
            let replay = referee::replay(visitor.db(), &id, now()).await?;
            let player = replay.player.unwrap_or_else(|| tr!(SiteFormerMember));
            sides.push((player, replay.game.to_record()));
        }
        let record = sides[0].1.clone();
        let content = || {
            view! {
                <SideBySide sides=sides />
                <p><a class="button quiet" href=review>{tr!(CompeteReviewWithCoach)}</a></p>
                <details class="sheet">
                    <summary>{tr!(CompetePractise)}</summary>
                    <p>{tr!(CompeteHowToPractise)}</p>
                    <pre>{record}</pre>
                </details>
            }
        };
        Ok(Page::new(&visitor, &tr!(CompeteReplay)).with_islands().with_cards().document(content))
    };
    visitor.answer(work).await
}
