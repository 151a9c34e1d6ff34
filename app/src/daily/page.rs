use std::collections::HashMap;
use words::{Duration, Message, Suits, Words, message, tr};

use axum::extract::Query;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use backend::daily::{self, Aid, Row};
use backend::{Date, Ranking, Result, tournaments};
use client::table::address::Address;
use engine::Mode;
use leptos::prelude::*;
use words::calendar::{Day, day_number};

use super::calendar::link;
use super::island::Daily;
use super::known::Known;
use crate::art;
use crate::compete::tournament_row;
use crate::site::ranking::{self, Entry, cell, player};
use crate::site::text::{Mark, marked};
use crate::site::{Page, PageError, Visitor, now};

/// The address names a `day`, or a deal as the table's does, or else means the player's own date.
pub async fn page(visitor: Visitor, Query(query): Query<HashMap<String, String>>) -> Response {
    let Ok(named) = query.get("day").map(|day| day.trim().parse()).transpose() else {
        let message = tr!(DailyHowToWriteADay);
        return PageError::new(&visitor, StatusCode::BAD_REQUEST, &tr!(DailyNoSuchDay), message).into_response();
    };
    let work = async {
        let deal = Address::read(&|name| query.get(name).cloned()).ok().and_then(|address| address.deal());
        let day = match (named, deal) {
            (None, Some(deal)) => daily::day_of(visitor.db(), &deal).await?,
            _ => named,
        };
        render(&visitor, day).await
    };
    visitor.answer(work).await
}

/// For when the server can't be asked.
pub async fn shell(visitor: Visitor) -> Response {
    with_daily(Page::new(&visitor, &tr!(SiteDaily)).attribute("data-today", ""))
        .document(|| view! { {daily(&visitor, None)} <p>{tr!(DailyOffline)}</p> })
}

async fn render(visitor: &Visitor, day: Option<Date>) -> Result<Response> {
    let (db, local, member) = (visitor.db(), visitor.local(now()), visitor.member.as_ref());
    let today = backend::today(local);
    let day = day.unwrap_or(today);
    // A friend's link may be of a day that has begun only further east.
    daily::deals(db, day, if day > today { Visitor::latest(now()) } else { local }).await?;
    let known =
        Known { deals: daily::graded(db, &[day], local).await?, today: day_number(today), shown: day_number(day) };
    let mut boards = Vec::new();
    for &suits in Mode::Classic.suit_counts() {
        boards.push((suits, daily::leaderboard(db, member, day, suits).await?));
    }
    let tournament = if day == today { tournaments::daily(db, member, now()).await? } else { None };
    let page =
        Page::new(visitor, &tr!(DailyTitle, day = Day::from(day))).attribute("data-today", &known.today.to_string());
    Ok(with_daily(page).preview(tr!(DailyDescription), link(day)).document(|| {
        view! {
            {daily(visitor, Some(known))}
            {tournament.map(|each| view! { <ul class="sheet plain destinations">{tournament_row(each, None)}</ul> })}
            <h2>{tr!(DailyLeaderboards)}</h2>
            <p>
                {tr!(DailyAboutRanking)} " "
                {member.is_none().then(|| marked(message!(DailySignUpToRank), [Mark::link(visitor.form_link("/signup"))]))}
            </p>
            <div class="cards wide">{boards.into_iter().map(leaderboard).collect_view()}</div>
        }
    }))
}

fn with_daily(page: Page) -> Page {
    page.hand("## ## QH").lead(view! { <p>{tr!(DailyAboutDeals)}</p> }).with_islands()
}

fn daily(visitor: &Visitor, known: Option<Known>) -> AnyView {
    let (first_weekday, origin) = (visitor.wishes.first_weekday(), visitor.origin.clone());
    view! { <Daily known first_weekday origin /> }.into_any()
}

fn leaderboard((suits, leaders): (u8, Ranking<Row>)) -> impl IntoView {
    let entry = |row: Row| Entry {
        place: row.place,
        name: player(Some(row.name.clone())),
        is_viewer: row.is_viewer,
        cells: vec![
            ranking::result(result(&row).words(), row.headway),
            cell(row.score),
            cell(Duration(row.played_ms).words()),
        ],
    };
    view! {
        <section class="sheet" aria-label={tr!(DailyLeaderboard, suits = Suits(suits))}>
            <div class="banner"><h3>{Suits(suits).words()}</h3> {art::aces(suits)}</div>
            {ranking::table(leaders, &[message!(DailyResult), message!(DailyScore), message!(DailyTime)], message!(DailyNobodyPlayed), entry)}
        </section>
    }
}

fn result(&Row { is_won, is_playing, aid, .. }: &Row) -> Message {
    match aid {
        _ if is_playing => message!(DailyPlaying),
        Some(Aid::Coach) if is_won => message!(DailyWonCoached),
        Some(Aid::Coach) => message!(DailyNotWonCoached),
        Some(Aid::Solver) if is_won => message!(DailyWonAssisted),
        Some(Aid::Solver) => message!(DailyNotWonAssisted),
        None if is_won => message!(DailyWon),
        None => message!(DailyNotWon),
    }
}
