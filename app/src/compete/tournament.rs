use axum::extract::Path;
use axum::response::{IntoResponse, Redirect, Response};
use backend::Result;
use backend::tournaments::{self, Eligibility, Stage, Standing, Tournament};
use leptos::prelude::*;
use words::compete::Message;
use words::{Duration, Words};

use super::links::{game_link, replay_link};
use crate::art;
use crate::site::ranking::{self, Entry, cell, player};
use crate::site::text::{Mark, marked};
use crate::site::{Page, SignedIn, Visitor, now, utc};

pub async fn page(visitor: Visitor, Path(id): Path<String>) -> Response {
    visitor.answer(render(&visitor, &id)).await
}

pub async fn enter(SignedIn { visitor, member }: SignedIn, Path(id): Path<String>) -> Response {
    let work = async {
        let game = tournaments::enter(visitor.db(), &member, &id, now()).await?;
        Ok(Redirect::to(&game_link(&game)).into_response())
    };
    visitor.answer(work).await
}

/// Its terms, and then how far it has come.
pub fn outline(tournament: &Tournament) -> String {
    let stage = match tournament.stage {
        Stage::Open => Message::EntriesClose(utc(tournament.closes_at)),
        Stage::Closed => Message::EntriesClosed,
        Stage::Settled => Message::Settled,
        Stage::Refunded => Message::Refunded,
    };
    [terms(tournament), stage.words()].join(" ")
}

fn terms(&Tournament { suits, time_limit, fee, entrants, .. }: &Tournament) -> String {
    Message::Terms { suits, limit: Duration(u64::from(time_limit) * 1000), fee, entrants }.words()
}

async fn render(visitor: &Visitor, id: &str) -> Result<Response> {
    let (db, viewer, now) = (visitor.db(), visitor.member.as_ref(), now());
    let tournament = tournaments::get(db, viewer, id, now).await?;
    let eligibility = tournaments::eligibility(db, viewer, id, now).await?;
    let standings = tournaments::standings(db, viewer, id, now).await?;
    let has_finished = standings.top.iter().chain(&standings.own).any(|row| row.is_viewer && row.score.is_some());
    let is_settled = matches!(tournament.stage, Stage::Settled | Stage::Refunded);
    let own_game = tournament.own_game.clone();
    let entry = move |row: Standing| {
        let mut cells = vec![cell(row.score.map_or(Message::StillPlaying.words(), |score| score.to_string()))];
        if is_settled {
            let replay = replay_link(&row.game_id, own_game.as_deref().filter(|_| !row.is_viewer));
            cells.extend([cell(row.prize), view! { <a href=replay>{Message::Replay.words()}</a> }.into_any()]);
        }
        Entry { place: row.place, name: row.name, is_viewer: row.is_viewer, cells }
    };
    let headings: &[_] = if is_settled { &[Message::Score, Message::Prize, Message::Game] } else { &[Message::Score] };
    // Otherwise a late entrant could pick a weak field, and know the score to beat.
    let standings = match tournament.stage {
        Stage::Open if !has_finished => art::nothing_yet(Message::HiddenUntilPlayed.words()),
        _ if !is_settled && tournament.own_game.is_some() && !has_finished => {
            art::nothing_yet(Message::HiddenUntilFinished.words())
        }
        _ => ranking::table(standings, headings, Message::NobodyEntered, entry),
    };
    let host = Mark::view(player(tournament.host.clone()));
    let link = Mark::view(view! { <code>{format!("{}{}", visitor.origin, visitor.path)}</code> });
    let lead = view! { <p>{outline(&tournament)}</p> };
    let page = Page::new(visitor, &tournament.name).hand("QC QD QS QH").lead(lead);
    Ok(page.preview(terms(&tournament), visitor.path.clone()).document(|| {
        view! {
            {prizes(&tournament).map(|prizes| view! { <p>{prizes}</p> })}
            {(!tournament.is_daily).then(|| view! { <p>{marked(Message::HostedBy, [host])}</p> })}
            {(!tournament.is_public).then(|| view! { <p>{marked(Message::Unlisted, [link])}</p> })}
            {way_in(visitor, eligibility, tournament.fee, has_finished)}
            <section class="sheet">
                <h2>{Message::Standings.words()}</h2>
                {standings}
            </section>
        }
    }))
}

fn prizes(tournament: &Tournament) -> Option<String> {
    let is_worth_saying = tournament.pot() > 0 && tournament.entrants > 1;
    is_worth_saying.then(|| Message::Prizes(&tournament.prizes()).words())
}

fn way_in(visitor: &Visitor, eligibility: Eligibility, fee: u64, has_finished: bool) -> AnyView {
    let why_not = match eligibility {
        Eligibility::Eligible => {
            let label = Message::Enter { fee }.words();
            return view! { <form method="post"><button class="button">{label}</button></form> }.into_any();
        }
        Eligibility::Entered { game_id } if !has_finished => {
            return view! { <a class="button" href=game_link(&game_id)>{Message::BackToGame.words()}</a> }.into_any();
        }
        Eligibility::SignedOut => {
            return view! { <a class="button" href=visitor.form_link("/login")>{Message::SignInToEnter.words()}</a> }
                .into_any();
        }
        Eligibility::Entered { .. } => Message::AlreadyPlayed,
        Eligibility::Closed => Message::TooLate,
        Eligibility::Full => Message::Full,
        Eligibility::TooFewChips { balance } => Message::TooFewChips { fee, balance },
    };
    view! { <p><strong>{why_not.words()}</strong></p> }.into_any()
}
