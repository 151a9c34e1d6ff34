use std::collections::HashMap;
use words::{Duration, Message, Suits, Words, message, tr};

use axum::extract::Query;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use backend::daily::{self, Aid, DailyDeal, Row};
use backend::{Date, Ranking, Result};
use client::table::address::Address;
use engine::Grade;
use leptos::prelude::*;

use super::also_today::also_today;
use super::calendar::{calendar, months};
use super::record::DailyRecord;
use crate::site::ranking::{self, Entry, cell, player};
use crate::site::text::{Mark, marked};
use crate::site::{self, Page, PageError, Visitor, day_number, now};
use crate::{art, sharing};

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

async fn render(visitor: &Visitor, day: Option<Date>) -> Result<Response> {
    // A friend's link may be of a day that has begun only further east.
    let (db, local, latest) = (visitor.db(), visitor.local(now()), Visitor::latest(now()));
    let (today, is_guest) = (backend::today(local), visitor.member.is_none());
    let day = day.unwrap_or(today);
    let (mut graded, mut boards) = (Vec::new(), Vec::new());
    for deal in daily::deals(db, day, if day > today { latest } else { local }).await? {
        graded.push((deal, daily::grade(db, deal).await?));
        boards.push((deal, daily::leaderboard(db, visitor.member.as_ref(), day, deal.suits).await?));
    }
    let also_today = if day == today { Some(also_today(visitor).await?) } else { None };
    let ahead = graded.iter().map(|(deal, _)| *deal).filter(|_| day > today);
    let deals = daily::recent(db, local)
        .await?
        .into_iter()
        .chain(ahead)
        .map(|deal| (day_number(deal.day), deal.suits, deal.seed))
        .collect();
    let (title, playable) = (tr!(DailyTitle, day = site::day(day)), daily::archive(local));
    let page = Page::new(visitor, &title).hand("## ## QH").lead(view! { <p>{tr!(DailyAboutDeals)}</p> });
    let page = page.attribute("data-today", &day_number(today).to_string());
    let link = format!("/daily?day={day}");
    let shared = sharing::with_language(format!("{}{link}", visitor.origin));
    Ok(page.preview(tr!(DailyDescription), link).with_islands().document(|| {
        view! {
            <div class="daily-deals">{graded.into_iter().map(play_link).collect_view()}</div>
            <div class="cards wide today">
                {also_today.map(|also_today| also_today())}
                <DailyRecord deals=deals months=months(&playable) today=day_number(today) shown=day_number(day) date=day.to_string() link=shared />
                {calendar(day, &playable, visitor.wishes.first_weekday())}
            </div>
            <h2>{tr!(DailyLeaderboards)}</h2>
            <p>
                {tr!(DailyAboutRanking)} " "
                {is_guest.then(|| marked(message!(DailySignUpToRank), [Mark::link(visitor.form_link("/signup"))]))}
            </p>
            <div class="cards">{boards.into_iter().map(leaderboard).collect_view()}</div>
        }
    }))
}

fn play_link((deal, grade): (DailyDeal, Grade)) -> impl IntoView {
    let address = format!("/?seed={}&suits={}&do=daily", deal.seed, deal.suits);
    view! {
        <a class="baize" href=address>
            {art::aces(deal.suits)}
            <span class="button">{tr!(DailyPlaySuits, suits = Suits(deal.suits))}</span>
            <span class="grade">{grade.words()} <small data-outcome=deal.suits></small></span>
        </a>
    }
}

fn leaderboard((deal, leaders): (DailyDeal, Ranking<Row>)) -> impl IntoView {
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
        <section class="sheet" aria-label={tr!(DailyLeaderboard, suits = Suits(deal.suits))}>
            <div class="banner"><h3>{Suits(deal.suits).words()}</h3> {art::aces(deal.suits)}</div>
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
