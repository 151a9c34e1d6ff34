//! A challenge's comparison, which grows into a leaderboard, and what can be done from it.

use axum::Form;
use axum::response::{IntoResponse, Redirect, Response};
use backend::challenges::{self, Challenge, Player, Rematch, Row, Tally};
use backend::{Ranking, Result};
use client::challenge::Opened;
use engine::{Outcome as Ending, Summary};
use leptos::prelude::*;
use protocol::challenge::Id;
use serde::Deserialize;
use words::challenge::Message;
use words::{Duration, Label, Words};

use super::link::{self, Asked, needs_scripts};
use super::sending::{AwaitedEntry, LatestEntry};
use crate::sharing;
use crate::site::form::{Field, Outcome, Report};
use crate::site::ranking::{self, Entry, cell};
use crate::site::text::{Mark, marked};
use crate::site::{Page, Visitor, now, time};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Named {
    name: String,
}

pub async fn page(Asked(visitor, id): Asked) -> Response {
    visitor.answer(render(&visitor, &id, String::new(), None)).await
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
        true => marked(Message::OpenUntil(id.variant()), [Mark::view(time(challenge.closes_at))]),
        false => Message::Closed(id.variant()).words().into_any(),
    };
    let mut page = Page::new(visitor, &verdict(&challenge, &rows).words()).hand("JS JH").lead(view! { <p>{lead}</p> });
    if challenge.is_open {
        page = page.waiting((challenge.events, challenge.entries));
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
            <p><a class="button" href=format!("/?game={}", own.summary.id)>{Message::Resume.words()}</a></p>
        }
    };
    let (is_alone, sign_up) = (is_over && challenge.results == 1, Mark::link(visitor.form_link("/signup")));
    let advice = if is_alone && challenge.is_rematch { Message::TheyAreTold } else { Message::PassItOn };
    let link = challenge.is_open.then(|| pass_it_on(visitor, id, advice));
    let (first, last) = if is_alone { (link, None) } else { (None, link) };
    Ok(page.status(Outcome::status(outcome.as_ref())).document(|| {
        view! {
            {own.player.name.is_none().then(|| name_form(typed, outcome))}
            {opened.map(resume)}
            {first}
            <section class="sheet" aria-label=Message::Results.words()>{table(id, rows, is_over, is_open)}</section>
            {(is_over && (!is_alone || challenge.rematch.is_some())).then(|| rematch_offer(id, challenge.rematch))}
            {last}
            <p>{Message::Honour.words()} " " {own.player.is_guest().then(|| marked(Message::SignUpToKeep, [sign_up]))}</p>
        }
    }))
}

fn awaiting_entry(visitor: &Visitor, challenge: &Challenge) -> Response {
    let invitation = challenge.invitation();
    Page::new(visitor, &Message::Results.words()).hand("## JS").with_islands().document(|| {
        view! { <div class="sheet narrow apology">{needs_scripts()} <AwaitedEntry invitation=invitation /></div> }
    })
}

fn verdict(challenge: &Challenge, rows: &Ranking<Row>) -> Message {
    let other = rows.top.iter().find(|row| !row.is_viewer).and_then(|row| row.place);
    match (challenge.results, rows.own.as_ref().and_then(|own| own.place), other) {
        _ if challenge.result().is_none() => Message::Results,
        (1, ..) if challenge.is_open && challenge.is_rematch => Message::RematchReady,
        (1, ..) if challenge.is_open => Message::Ready,
        (1, ..) => Message::Expired,
        (_, None, _) => Message::Unranked,
        (2, Some(1), Some(1)) => Message::Drawn,
        (2, Some(1), Some(_)) => Message::YouWon,
        (2, Some(2), _) => Message::YouLost,
        (of, Some(place), _) => Message::Place { place, of },
    }
}

/// Only a viewer whose entry `is_over` may step through the games.
fn table(id: &Id, rows: Ranking<Row>, is_over: bool, is_open: bool) -> AnyView {
    let has_tally = rows.top.iter().any(|row| row.tally.is_some());
    let figures = [Message::Result, Message::Score, Message::Moves, Message::Undos, Message::Time, Message::Help];
    let headings: Vec<_> =
        figures.into_iter().chain(has_tally.then_some(Message::Tally)).chain([Message::Game]).collect();
    let entry = |Row { place, seat, player, is_viewer, summary, aid, headway, tally, .. }| {
        let name = named(player, is_viewer);
        if !summary.is_decided() {
            let state = if is_open { Message::Playing } else { Message::NotWon };
            let blanks = headings[1..].iter().map(|_| cell(words::site::Message::NoPlace.words()));
            return Entry { place, name, is_viewer, cells: [cell(state.words())].into_iter().chain(blanks).collect() };
        }
        let Summary { outcome, score, moves, undos, played_ms, .. } = summary;
        let result = if outcome == Ending::Won { Message::Won } else { Message::NotWon };
        let tally = tally.map_or(words::site::Message::NoPlace.words(), |Tally { won, lost, drawn }| {
            Message::Tallied(won, lost, drawn).words()
        });
        let mut cells = vec![
            ranking::result(result.words(), headway),
            cell(Label::Number(score).words()),
            cell(moves),
            cell(undos),
        ];
        cells.extend(
            [Duration(played_ms).words(), Message::Aided(aid).words()]
                .into_iter()
                .chain(has_tally.then_some(tally))
                .map(cell),
        );
        let replay = view! { <a href=format!("{}/replay/{seat}", id.link())>{Message::StepThrough.words()}</a> };
        cells.push(if is_over { replay.into_any() } else { cell(words::site::Message::NoPlace.words()) });
        Entry { place, name, is_viewer, cells }
    };
    ranking::table(rows, &headings, Message::PlayFirst, entry)
}

/// A guest's name is nobody's alone, so it is marked as a guest's.
fn named(player: Player, is_viewer: bool) -> AnyView {
    match (player.is_guest() && !is_viewer, player.name) {
        (_, None) => Message::AGuest.words().into_any(),
        (true, name) => marked(Message::Guest, [Mark::view(ranking::player(name))]),
        (false, name) => ranking::player(name),
    }
}

fn name_form(typed: String, outcome: Option<Outcome>) -> AnyView {
    view! {
        <form class="sheet" method="post">
            <Report outcome=outcome />
            <p>{Message::GiveYourName.words()}</p>
            <Field label=Message::YourName.words() name="name" autocomplete="nickname" value=typed />
            <button class="button">{Message::SaveName.words()}</button>
        </form>
    }
    .into_any()
}

fn pass_it_on(visitor: &Visitor, id: &Id, advice: Message) -> AnyView {
    let offer = (Message::Share.words(), Message::Invite(id.variant()).words());
    view! {
        <section class="sheet" aria-label=Message::Share.words()>
            <p>{advice.words()}</p>
            {sharing::link(format!("{}{}", visitor.origin, id.link()), Some(offer))}
        </section>
    }
    .into_any()
}

fn rematch_offer(id: &Id, rematch: Option<Rematch>) -> AnyView {
    let (label, from) = match rematch {
        Some(Rematch { is_entered: true, .. }) => (Message::SeeRematch, None),
        Some(Rematch { from, .. }) => (Message::PlayRematch, from),
        None => (Message::Rematch, None),
    };
    view! {
        <form class="links" method="post" action=format!("{}/rematch", id.link())>
            <button class="button">{label.words()}</button>
            {from.map(|from| view! { <span>{marked(Message::RematchSent, [Mark::view(named(from, false))])}</span> })}
        </form>
    }
    .into_any()
}
