use axum::Form;
use axum::extract::Path;
use axum::response::{IntoResponse, Redirect, Response};
use backend::matches::{self, Match, Opponent, Side, Status, Waiting};
use backend::{Member, Result, news, referee};
use leptos::prelude::*;
use protocol::coach::PAR_SECONDS_A_MOVE;
use serde::Deserialize;
use words::{Message, Suits, Words, message, tr};

use super::links::{game_link, replay_link, review_link};
use crate::site::ranking::{cell, labelled, player};
use crate::site::text::{Mark, marked};
use crate::site::{Page, Rendered, SignedIn, Visitor, now, time};

/// The button that was pressed gives one of these.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Choice {
    suits: u8,
    join: Option<String>,
    again: Option<String>,
}

pub async fn start(SignedIn { visitor, member }: SignedIn, Form(choice): Form<Choice>) -> Response {
    let work = async {
        let chosen = choice.join.as_deref().map(Opponent::Waiting).or(choice.again.as_deref().map(Opponent::Again));
        let game = visitor.play_match(&member, chosen.unwrap_or(Opponent::Anyone { suits: choice.suits })).await?;
        Ok(Redirect::to(&game_link(&game)).into_response())
    };
    visitor.answer(work).await
}

pub async fn page(SignedIn { visitor, member }: SignedIn, Path(id): Path<String>) -> Response {
    let work = async {
        let played = matches::get(visitor.db(), &member, &id, now()).await?;
        let is_settled = matches!(played.status, Status::Won | Status::Lost | Status::Drawn | Status::Void);
        let afterwards =
            afterwards(&visitor, &member, &played.own.game_id, played.own.score.is_some(), is_settled).await?;
        let is_theirs = |offer: &Waiting| {
            let opponent = played.opponent.as_ref().and_then(|side| side.name.as_ref());
            (Some(&offer.name), offer.suits, offer.is_rated) == (opponent, played.suits, played.is_rated)
        };
        let is_asked_again = matches::invitations(visitor.db(), &member, now()).await?.iter().any(is_theirs);
        Ok(render(&visitor, played, afterwards, is_asked_again))
    };
    visitor.answer(work).await
}

pub fn status(played: &Match) -> Message {
    match played.status {
        Status::Playing => message!(CompeteStatusPlaying),
        Status::Unmatched => message!(CompeteStatusUnmatched),
        Status::OpponentPlaying => message!(CompeteStatusOpponentPlaying),
        Status::Won => message!(CompeteStatusWon),
        Status::Lost => message!(CompeteStatusLost),
        Status::Drawn => message!(CompeteStatusDrawn),
        Status::Void if played.invited.is_some() => message!(CompeteStatusNotAccepted),
        Status::Void => message!(CompeteStatusVoid),
    }
}

fn render(visitor: &Visitor, played: Match, afterwards: Option<AnyView>, is_asked_again: bool) -> Response {
    let heading = status(&played);
    let Match { id, suits, is_rated, status: stage, .. } = played.clone();
    let is_invited = played.invited.is_some();
    let (own, opponent) = (&played.own.game_id, played.opponent.as_ref().map(|side| side.game_id.as_str()));
    let (meanwhile, next) = match stage {
        Status::Playing => (None, Some((message!(CompeteBackToGame), game_link(own)))),
        Status::Unmatched if played.invited.is_some() => {
            (Some(marked(message!(CompeteWhileInvited), [Mark::view(player(played.invited))])), None)
        }
        Status::Unmatched => (Some(tr!(CompeteWhileUnmatched).rendered()), None),
        Status::OpponentPlaying => (Some(tr!(CompeteWhileOpponentPlays).rendered()), None),
        Status::Void => (None, Some((message!(CompeteReplay), replay_link(own, None)))),
        Status::Won | Status::Lost | Status::Drawn => {
            (None, Some((message!(CompeteReplaySideBySide), replay_link(own, opponent))))
        }
    };
    let has_rematch = meanwhile.is_none()
        && stage != Status::Playing
        && played.opponent.as_ref().is_some_and(|side| side.name.is_some());
    // An unrated match is always with a named member, so another of its kind is with the same one.
    let has_named = played.opponent.as_ref().map_or(is_invited, |side| side.name.is_some());
    let another = match is_rated {
        true => Some(("suits", suits.to_string())),
        false => (has_named && !has_rematch).then(|| ("again", id.clone())),
    };
    let about = match is_rated {
        true => message!(CompeteAboutRatedMatch, suits = Suits(suits)),
        false => message!(CompeteAboutUnratedMatch, suits = Suits(suits)),
    };
    let about = marked(about, [Mark::view(time(played.started_at))]);
    let headings = [tr!(SitePlayer), tr!(CompeteScore), tr!(CompeteRating)];
    let hand = match stage {
        Status::Won => "TH JH QH KH AH",
        Status::Lost | Status::Drawn => "JS JH",
        _ => "## JS",
    };
    let page = Page::new(visitor, &heading.words()).hand(hand).lead(view! { <p>{about}</p> });
    let page = if meanwhile.is_some() || has_rematch { page.waiting((stage, is_asked_again)) } else { page };
    let rematch = if is_asked_again { message!(CompeteAcceptRematch) } else { message!(CompeteRematch) };
    page.document(|| {
        view! {
            <div class="sheet">
                <table class="ranking">
                    <thead><tr>{headings.map(|heading| view! { <th scope="col">{heading}</th> })}</tr></thead>
                    <tbody>{row(played.own, message!(CompeteStillPlaying))} {played.opponent.map(|side| row(side, message!(CompeteHiddenScore)))}</tbody>
                </table>
                {meanwhile.map(|meanwhile| view! { <p>{meanwhile}</p> })}
                {afterwards}
            </div>
            <form class="links" method="post" action="/compete/match">
                {next.map(|(label, address)| view! { <a class="button" href=address>{label.words()}</a> })}
                {has_rematch.then(|| view! { <button class="button quiet" name="again" value=id>{rematch.words()}</button> })}
                {another.filter(|_| stage != Status::Playing).map(|(name, value)| view! { <button class="button quiet" name=name value=value>{tr!(CompetePlayAnother)}</button> })}
            </form>
        }
    })
}

/// Once a member's game is over: its par, which stands apart from the players' scores, and the way to its review.
/// The page that shows this has told them how a settled contest came out.
pub async fn afterwards(
    visitor: &Visitor,
    member: &Member,
    game: &str,
    is_over: bool,
    is_settled: bool,
) -> Result<Option<AnyView>> {
    if is_settled {
        news::note_seen(visitor.db(), member, game).await?;
    }
    let par = referee::par(visitor.db(), member, game).await?;
    let par = par.map(|par| view! { <p class="par icon-coach">{tr!(CompetePar, par = par.to_string(), seconds = PAR_SECONDS_A_MOVE)}</p> });
    let review = if is_settled { review_link(game) } else { game_link(game) + "?do=review" };
    Ok(is_over.then(|| view! { {par} <p><a href=review>{tr!(CompeteReviewWithCoach)}</a></p> }.rendered()))
}

/// `unscored` stands in for a score that doesn't show yet.
fn row(side: Side, unscored: Message) -> impl IntoView + use<> {
    let rating = match side.rating_after {
        Some(after) => tr!(CompeteChangedRating, after, change = format!("{:+}", after - side.rating_before)),
        None => side.rating_before.to_string(),
    };
    view! {
        <tr>
            <th scope="row">{player(side.name)}</th>
            {labelled(&message!(CompeteScore), side.score.map_or_else(|| cell(unscored.words()), cell))}
            {labelled(&message!(CompeteRating), cell(rating))}
        </tr>
    }
}

pub fn terms(suits: u8, is_rated: bool) -> String {
    let suits = Suits(suits);
    if is_rated { tr!(CompeteRatedTerms, suits) } else { tr!(CompeteUnratedTerms, suits) }
}
