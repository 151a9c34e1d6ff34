//! A challenge's comparison, which grows into a leaderboard, and what can be done from it.

use axum::Form;
use axum::http::header::IF_NONE_MATCH;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};
use backend::challenges::{self, Challenge, Player, Rematch, Row, Tally};
use backend::{Ranking, Result};
use client::player::challenge::Opened;
use engine::{Outcome as Ending, Summary};
use leptos::prelude::*;
use protocol::challenge::{Aid, Id};
use serde::Deserialize;
use words::{Duration, Message, NO_FIGURE, Words, message, tr};

use super::link::{self, Asked, needs_scripts};
use super::sending::{AwaitedEntry, LatestEntry};
use crate::sharing;
use crate::site::form::{Field, Outcome, Report};
use crate::site::ranking::{self, Entry, cell};
use crate::site::text::{Mark, marked};
use crate::site::{Page, Rendered, Visitor, now, time};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Named {
    name: String,
}

pub async fn page(Asked(visitor, id): Asked, headers: HeaderMap) -> Response {
    let work = async {
        // An open page asks every few seconds whether it is still up to date.
        if let Some(shown) = headers.get(IF_NONE_MATCH)
            && let Ok(challenge) = link::find(&visitor, &id).await?
            && challenge.is_open
            && *shown == format!("\"{:?}\"", state(&challenge))
        {
            return Ok(StatusCode::NOT_MODIFIED.into_response());
        }
        render(&visitor, &id, String::new(), None).await
    };
    visitor.answer(work).await
}

fn state(challenge: &Challenge) -> (u32, u32) {
    (challenge.events, challenge.entries)
}

pub async fn give_name(Asked(visitor, id): Asked, Form(Named { name }): Form<Named>) -> Response {
    let work = async {
        match challenges::rename(visitor.db(), &visitor.enrol()?, &name).await {
            Ok(()) => Ok(Redirect::to(&id.results_link()).into_response()),
            Err(error) => render(&visitor, &id, name, Some(error.into())).await,
        }
    };
    visitor.answer(work).await
}

pub async fn rematch(Asked(visitor, id): Asked) -> Response {
    let work = async {
        let rematch =
            challenges::rematch(visitor.db(), &visitor.enrol()?, &id, visitor.client().address, now()).await?;
        Ok(Redirect::to(&rematch.link()).into_response())
    };
    visitor.answer(work).await
}

/// `typed` and `outcome` are of a name that was refused.
async fn render(visitor: &Visitor, id: &Id, typed: String, outcome: Option<Outcome>) -> Result<Response> {
    let challenge = match link::find(visitor, id).await? {
        Ok(challenge) => challenge,
        Err(refusal) => return Ok(refusal),
    };
    let Some(own) = challenge.own.clone() else { return Ok(awaiting_entry(visitor, &challenge)) };
    let rows = challenges::results(visitor.db(), &visitor.enrol()?, &challenge).await?;

    let lead = match challenge.is_open {
        true => marked(message!(ChallengeOpenUntil, game = id.variant()), [Mark::view(time(challenge.closes_at))]),
        false => tr!(ChallengeClosed, game = id.variant()).rendered(),
    };
    let mut page = Page::new(visitor, &verdict(&challenge, &rows).words()).hand("JS JH").lead(view! { <p>{lead}</p> });
    if challenge.is_open {
        page = page.waiting(state(&challenge));
    }
    // This browser may know of play that the server doesn't.
    let opened =
        challenge.can_improve().then(|| Opened { invitation: challenge.invitation(), entered: Some(own.summary) });
    if opened.is_some() {
        page = page.with_islands();
    }
    let (is_over, is_open) = (challenge.result().is_some(), challenge.is_open);
    let resume = move |opened| {
        view! {
            <LatestEntry opened=opened />
            <p><a class="button" href=format!("/?game={}", own.summary.id)>{tr!(ChallengeResume)}</a></p>
        }
    };
    let (is_alone, sign_up) = (is_over && challenge.results == 1, Mark::link(visitor.form_link("/signup")));
    let advice =
        if is_alone && challenge.is_rematch { message!(ChallengeTheyAreTold) } else { message!(ChallengePassItOn) };
    let link = challenge.is_open.then(|| pass_it_on(visitor, id, advice));
    let (first, last) = if is_alone { (link, None) } else { (None, link) };
    let status = Outcome::status(outcome.as_ref());
    let (naming, renaming) = match own.player.name.clone() {
        Some(name) if outcome.is_none() => (None, own.player.is_guest().then(|| change_name(name))),
        _ => (Some(name_form(typed, outcome)), None),
    };
    Ok(page.status(status).document(|| {
        view! {
            {naming}
            {opened.map(resume)}
            {first}
            <section class="sheet" aria-label=tr!(ChallengeResults)>{table(id, rows, is_over, is_open)}</section>
            {(is_over && (!is_alone || challenge.rematch.is_some())).then(|| rematch_offer(id, challenge.rematch))}
            {last}
            {renaming}
            <p>{tr!(ChallengeHonour)} " " {own.player.is_guest().then(|| marked(message!(ChallengeSignUpToKeep), [sign_up]))}</p>
        }
    }))
}

fn awaiting_entry(visitor: &Visitor, challenge: &Challenge) -> Response {
    let invitation = challenge.invitation();
    Page::new(visitor, &tr!(ChallengeResults)).hand("## JS").with_islands().document(|| {
        view! { <div class="sheet narrow apology">{needs_scripts()} <AwaitedEntry invitation=invitation /></div> }
    })
}

fn verdict(challenge: &Challenge, rows: &Ranking<Row>) -> Message {
    let other = rows.top.iter().find(|row| !row.is_viewer).and_then(|row| row.place);
    match (challenge.results, rows.own.as_ref().and_then(|own| own.place), other) {
        _ if challenge.result().is_none() => message!(ChallengeResults),
        (1, ..) if challenge.first.is_none() => message!(ChallengeResults),
        (1, ..) if challenge.is_open && challenge.is_rematch => message!(ChallengeRematchReady),
        (1, ..) if challenge.is_open => message!(ChallengeReady),
        (1, ..) => message!(ChallengeExpired),
        (_, None, _) => message!(ChallengeUnranked),
        (2, Some(1), Some(1)) => message!(ChallengeDrawn),
        (2, Some(1), Some(_)) => message!(ChallengeYouWon),
        (2, Some(2), _) => message!(ChallengeYouLost),
        (of, Some(place), _) => message!(ChallengePlace, place, of),
    }
}

/// Only a viewer whose entry `is_over` may step through the games.
fn table(id: &Id, rows: Ranking<Row>, is_over: bool, is_open: bool) -> AnyView {
    let has_tally = rows.top.iter().any(|row| row.tally.is_some());
    let figures = [
        message!(ChallengeResult),
        message!(ChallengeScore),
        message!(ChallengeMoves),
        message!(ChallengeUndos),
        message!(ChallengeTime),
        message!(ChallengeHelp),
    ];
    let headings: Vec<_> = figures
        .into_iter()
        .chain(has_tally.then_some(message!(ChallengeTally)))
        .chain([message!(ChallengeGame)])
        .collect();
    let entry = |Row { place, seat, player, is_viewer, summary, aid, headway, tally, .. }| {
        let name = named(player, is_viewer);
        if !summary.is_decided() {
            let state = if is_open { message!(ChallengePlaying) } else { message!(ChallengeNotWon) };
            let blanks = headings[1..].iter().map(|_| cell(NO_FIGURE.to_owned()));
            return Entry { place, name, is_viewer, cells: [cell(state.words())].into_iter().chain(blanks).collect() };
        }
        let Summary { outcome, score, moves, undos, played_ms, .. } = summary;
        // Timed is won on points, by whoever has most.
        let result = match (outcome == Ending::Won, summary.variant.mode().has_clock()) {
            (true, true) => message!(ChallengeCleared),
            (false, true) => message!(ChallengeEnded),
            (true, false) => message!(ChallengeWon),
            (false, false) => message!(ChallengeNotWon),
        };
        let tally = tally.map_or(NO_FIGURE.to_owned(), |Tally { won, lost, drawn }| match won.cmp(&lost) {
            std::cmp::Ordering::Greater => tr!(ChallengeLeading, won, lost, drawn),
            std::cmp::Ordering::Less => tr!(ChallengeTrailing, won, lost, drawn),
            std::cmp::Ordering::Equal => tr!(ChallengeLevel, won, lost, drawn),
        });
        let mut cells =
            vec![ranking::result(result.words(), headway), cell(score.to_string()), cell(moves), cell(undos)];
        cells.extend([Duration(played_ms).words(), help(aid)].into_iter().chain(has_tally.then_some(tally)).map(cell));
        let replay = view! { <a href=format!("{}/replay/{seat}", id.link())>{tr!(ChallengeStepThrough)}</a> };
        cells.push(if is_over { replay.rendered() } else { cell(NO_FIGURE.to_owned()) });
        Entry { place, name, is_viewer, cells }
    };
    ranking::table(rows, &headings, message!(ChallengePlayFirst), entry)
}

/// A guest's name is nobody's alone, so it is marked as a guest's.
fn named(player: Player, is_viewer: bool) -> AnyView {
    match (player.is_guest() && !is_viewer, player.name) {
        (_, None) => tr!(ChallengeAGuest).rendered(),
        (true, name) => marked(message!(ChallengeGuest), [Mark::view(ranking::player(name))]),
        (false, name) => ranking::player(name),
    }
}

fn name_form(typed: String, outcome: Option<Outcome>) -> AnyView {
    view! {
        <form class="sheet" method="post">
            <Report outcome=outcome />
            <p>{tr!(ChallengeGiveYourName)}</p>
            <Field label=tr!(ChallengeYourName) name="name" autocomplete="nickname" value=typed />
            <button class="button">{tr!(ChallengeSaveName)}</button>
        </form>
    }
    .rendered()
}

fn change_name(name: String) -> AnyView {
    view! { <details><summary>{tr!(ChallengeChangeName)}</summary> {name_form(name, None)}</details> }.rendered()
}

fn pass_it_on(visitor: &Visitor, id: &Id, advice: Message) -> AnyView {
    let offer = (tr!(ChallengeShare), tr!(ChallengeInvite, game = id.variant()));
    view! {
        <section class="sheet" aria-label=tr!(ChallengeShare)>
            <p>{advice.words()}</p>
            {sharing::link(format!("{}{}", visitor.origin, id.link()), Some(offer))}
        </section>
    }
    .rendered()
}

fn rematch_offer(id: &Id, rematch: Option<Rematch>) -> AnyView {
    let (label, from) = match rematch {
        Some(Rematch { is_entered: true, .. }) => (message!(ChallengeSeeRematch), None),
        Some(Rematch { from, .. }) => (message!(ChallengePlayRematch), from),
        None => (message!(ChallengeRematch), None),
    };
    view! {
        <form class="links" method="post" action=format!("{}/rematch", id.link())>
            <button class="button">{label.words()}</button>
            {from.map(|from| view! { <span>{marked(message!(ChallengeRematchSent), [Mark::view(named(from, false))])}</span> })}
        </form>
    }
    .rendered()
}

fn help(aid: Option<Aid>) -> String {
    match aid {
        None => tr!(ChallengeUnaided),
        Some(Aid::Coach) => tr!(ChallengeCoached),
        Some(Aid::Solver) => tr!(ChallengeAssisted),
        Some(Aid::Time) => tr!(ChallengeUntimed),
        Some(Aid::Retry) => tr!(ChallengeRetried),
    }
}
