use axum::Form;
use axum::extract::Path;
use axum::response::{IntoResponse, Redirect, Response};
use backend::matches::{self, Match, Side, Status};
use leptos::prelude::*;
use serde::Deserialize;

use super::links::{game_link, replay_link};
use crate::site::ranking::player;
use crate::site::{Page, SignedIn, Visitor, now, utc};
use crate::words;

#[derive(Deserialize)]
pub struct Choice {
    suits: u8,
}

pub async fn start(SignedIn { visitor, member }: SignedIn, Form(choice): Form<Choice>) -> Response {
    let work = async {
        let game = matches::start(visitor.db(), &member, choice.suits, now()).await?;
        Ok(Redirect::to(&game_link(&game)).into_response())
    };
    visitor.answer(work).await
}

pub async fn page(SignedIn { visitor, member }: SignedIn, Path(id): Path<String>) -> Response {
    let work = async { Ok(render(&visitor, matches::get(visitor.db(), &member, &id, now()).await?)) };
    visitor.answer(work).await
}

pub fn status(status: Status) -> &'static str {
    match status {
        Status::Playing => "Your game is under way",
        Status::Unmatched => "Waiting for an opponent",
        Status::OpponentPlaying => "Your opponent is playing",
        Status::Won => "You won",
        Status::Lost => "You lost",
        Status::Drawn => "A draw",
        Status::Void => "Void: nobody joined within a week",
    }
}

fn render(visitor: &Visitor, played: Match) -> Response {
    let (own, opponent) = (&played.own.game_id, played.opponent.as_ref().map(|side| side.game_id.as_str()));
    let next = match played.status {
        Status::Playing => ("Back to your game", game_link(own)),
        Status::Unmatched | Status::OpponentPlaying => ("Look again", visitor.path.clone()),
        Status::Void => ("Replay", replay_link(own, None)),
        Status::Won | Status::Lost | Status::Drawn => ("Replay side by side", replay_link(own, opponent)),
    };
    let about =
        format!("A rated match with {}, begun {}.", words::count(played.suits.into(), "suit"), utc(played.started_at));
    Page::new(visitor, status(played.status)).document(|| {
        view! {
            <p>{about}</p>
            <div class="sheet">
                <table>
                    <thead><tr><th scope="col">"Player"</th><th scope="col">"Score"</th><th scope="col">"Rating"</th></tr></thead>
                    <tbody>{row(played.own)} {played.opponent.map(row)}</tbody>
                </table>
            </div>
            <form class="row start" method="post" action="/compete/match">
                <a class="button" href=next.1>{next.0}</a>
                {(played.status != Status::Playing).then(|| view! { <button class="button quiet" name="suits" value=played.suits>"Play another match"</button> })}
            </form>
        }
    })
}

fn row(side: Side) -> impl IntoView {
    let rating = match side.rating_after {
        Some(after) => format!("{after} ({:+})", after - side.rating_before),
        None => side.rating_before.to_string(),
    };
    view! {
        <tr>
            <th scope="row">{player(side.name)}</th>
            <td>{side.score.map_or("Hidden for now".to_owned(), |score| score.to_string())}</td>
            <td>{rating}</td>
        </tr>
    }
}
