use axum::extract::Path;
use axum::response::{IntoResponse, Redirect, Response};
use backend::Result;
use backend::tournaments::{self, Eligibility, Stage, Standing, Tournament};
use leptos::prelude::*;

use super::links::{game_link, replay_link};
use crate::site::ranking::{self, Entry, cell, player};
use crate::site::{Page, SignedIn, Visitor, now, utc};
use crate::words::{count, duration};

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

pub fn terms(tournament: &Tournament) -> String {
    let fee = if tournament.fee == 0 { "free".to_owned() } else { count(tournament.fee as usize, "chip") };
    let (suits, entrants) = (count(tournament.suits.into(), "suit"), count(tournament.entrants as usize, "entrant"));
    format!("{suits}, {} on the clock, {fee} to enter, {entrants}.", duration(u64::from(tournament.time_limit) * 1000))
}

pub fn stage(tournament: &Tournament) -> String {
    match tournament.stage {
        Stage::Open => format!("Entries close {}.", utc(tournament.closes_at)),
        Stage::Closed => "Entries have closed, and the last games are being played.".to_owned(),
        Stage::Settled => "Settled.".to_owned(),
        Stage::Refunded => "It closed with fewer than two entrants, and any fee was refunded.".to_owned(),
    }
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
        let mut cells = vec![cell(row.score.map_or("Playing".to_owned(), |score| score.to_string()))];
        if is_settled {
            let replay = replay_link(&row.game_id, own_game.as_deref().filter(|_| !row.is_viewer));
            cells.extend([cell(row.prize), view! { <a href=replay>"Replay"</a> }.into_any()]);
        }
        Entry { place: row.place, name: row.name, is_viewer: row.is_viewer, cells }
    };
    let headings: &[_] = if is_settled { &["Score", "Prize", "Game"] } else { &["Score"] };
    // Otherwise a late entrant could pick a weak field, and know the score to beat.
    let standings = match tournament.stage {
        Stage::Open if !has_finished => {
            view! { <p>"They show once you have played, or entries have closed."</p> }.into_any()
        }
        _ if !is_settled && tournament.own_game.is_some() && !has_finished => {
            view! { <p>"They show once you have finished."</p> }.into_any()
        }
        _ => ranking::table(standings, headings, "Nobody entered.", entry),
    };
    let link = format!("{}{}", visitor.origin, visitor.path);
    Ok(Page::new(visitor, &tournament.name).preview(terms(&tournament), visitor.path.clone()).document(|| {
        view! {
            <p>{terms(&tournament)} " " {stage(&tournament)}</p>
            {prizes(&tournament).map(|prizes| view! { <p>{prizes}</p> })}
            {(!tournament.is_daily).then(|| view! { <p>"Hosted by " {player(tournament.host.clone())} "."</p> })}
            {(!tournament.is_public).then(|| view! { <p>"Only people with this link can find it: " <code>{link}</code></p> })}
            {way_in(visitor, eligibility, tournament.fee, has_finished)}
            <section class="sheet">
                <h2>"Standings"</h2>
                {standings}
            </section>
        }
    }))
}

fn prizes(tournament: &Tournament) -> Option<String> {
    let prizes: Vec<_> = tournament.prizes().iter().map(u64::to_string).collect();
    let is_worth_saying = tournament.pot() > 0 && tournament.entrants > 1;
    is_worth_saying.then(|| format!("Prizes, from first place down: {} chips. Equal scores share.", prizes.join(", ")))
}

fn way_in(visitor: &Visitor, eligibility: Eligibility, fee: u64, has_finished: bool) -> AnyView {
    let why_not = match eligibility {
        Eligibility::Eligible => {
            let label =
                if fee == 0 { "Enter".to_owned() } else { format!("Enter for {}", count(fee as usize, "chip")) };
            return view! { <form method="post"><button class="button">{label}</button></form> }.into_any();
        }
        Eligibility::Entered { game_id } if !has_finished => {
            return view! { <a class="button" href=game_link(&game_id)>"Back to your game"</a> }.into_any();
        }
        Eligibility::SignedOut => {
            return view! { <a class="button" href=visitor.form_link("/login")>"Sign in to enter"</a> }.into_any();
        }
        Eligibility::Entered { .. } => "You have played your one attempt.".to_owned(),
        Eligibility::Closed => "It can no longer be entered.".to_owned(),
        Eligibility::Full => "It is full.".to_owned(),
        Eligibility::TooFewChips { balance } => {
            format!("Entry costs {fee} chips, and you have {balance}. More come each day.")
        }
    };
    view! { <p><strong>{why_not}</strong></p> }.into_any()
}
