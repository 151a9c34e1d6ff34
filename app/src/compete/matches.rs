use axum::Form;
use axum::extract::Path;
use axum::response::{IntoResponse, Redirect, Response};
use backend::matches::{self, Match, Side, Status};
use leptos::prelude::*;
use serde::Deserialize;
use words::Words;
use words::compete::{MatchStatus, Message};

use super::links::{game_link, replay_link};
use crate::site::ranking::{cell, labelled, player};
use crate::site::{Page, SignedIn, Visitor, now, utc};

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

pub fn status(status: Status) -> MatchStatus {
    match status {
        Status::Playing => MatchStatus::Playing,
        Status::Unmatched => MatchStatus::Unmatched,
        Status::OpponentPlaying => MatchStatus::OpponentPlaying,
        Status::Won => MatchStatus::Won,
        Status::Lost => MatchStatus::Lost,
        Status::Drawn => MatchStatus::Drawn,
        Status::Void => MatchStatus::Void,
    }
}

fn render(visitor: &Visitor, played: Match) -> Response {
    let (own, opponent) = (&played.own.game_id, played.opponent.as_ref().map(|side| side.game_id.as_str()));
    let next = match played.status {
        Status::Playing => (Message::BackToGame, game_link(own)),
        Status::Unmatched | Status::OpponentPlaying => (Message::LookAgain, visitor.path.clone()),
        Status::Void => (Message::Replay, replay_link(own, None)),
        Status::Won | Status::Lost | Status::Drawn => (Message::ReplaySideBySide, replay_link(own, opponent)),
    };
    let about = Message::AboutMatch { suits: played.suits, begun: utc(played.started_at) }.words();
    let headings = [words::site::Message::Player.words(), Message::Score.words(), Message::Rating.words()];
    let hand = match played.status {
        Status::Won => "TH JH QH KH AH",
        Status::Lost | Status::Drawn => "JS JH",
        _ => "## JS",
    };
    Page::new(visitor, &status(played.status).words()).hand(hand).lead(view! { <p>{about}</p> }).document(|| {
        view! {
            <div class="sheet">
                <table class="ranking">
                    <thead><tr>{headings.map(|heading| view! { <th scope="col">{heading}</th> })}</tr></thead>
                    <tbody>{row(played.own)} {played.opponent.map(row)}</tbody>
                </table>
            </div>
            <form class="links" method="post" action="/compete/match">
                <a class="button" href=next.1>{next.0.words()}</a>
                {(played.status != Status::Playing).then(|| view! { <button class="button quiet" name="suits" value=played.suits>{Message::PlayAnother.words()}</button> })}
            </form>
        }
    })
}

fn row(side: Side) -> impl IntoView {
    let rating = match side.rating_after {
        Some(after) => Message::ChangedRating { after, change: after - side.rating_before }.words(),
        None => side.rating_before.to_string(),
    };
    view! {
        <tr>
            <th scope="row">{player(side.name)}</th>
            {labelled(&Message::Score, side.score.map_or_else(|| cell(Message::HiddenScore.words()), cell))}
            {labelled(&Message::Rating, cell(rating))}
        </tr>
    }
}
