use axum::extract::Query;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use backend::daily::{self, DailyDeal, Row};
use backend::{Date, Ranking, Result};
use leptos::prelude::*;
use serde::Deserialize;

use super::DailyRecord;
use super::calendar::{calendar, day_number};
use crate::site::ranking::{self, Entry, cell};
use crate::site::{Page, PageError, Visitor, now};
use crate::words;

#[derive(Deserialize)]
pub struct Choice {
    day: Option<String>,
}

pub async fn page(visitor: Visitor, Query(choice): Query<Choice>) -> Response {
    match choice.day.map_or(Ok(backend::today(now())), |day| day.trim().parse()) {
        Ok(day) => visitor.answer(render(&visitor, day)).await,
        Err(_) => {
            let message = "A day is written as year, month and day, like 2026-12-25.".to_owned();
            PageError::new(&visitor, StatusCode::BAD_REQUEST, "That link doesn't name a day", message).into_response()
        }
    }
}

async fn render(visitor: &Visitor, day: Date) -> Result<Response> {
    let (db, now) = (visitor.db(), now());
    let mut boards = Vec::new();
    for deal in daily::deals(db, day, now).await? {
        let leaders = daily::leaderboard(db, visitor.member.as_ref(), day, deal.suits).await?;
        boards.push((deal, leaders));
    }
    let deals =
        daily::recent(db, now).await?.iter().map(|deal| (day_number(deal.day), deal.suits, deal.seed)).collect();
    let (today, is_guest) = (backend::today(now), visitor.member.is_none());
    let title = format!("Daily deal, {}", day.strftime("%-d %B %Y"));
    let description = "One winnable deal of Spider Solitaire for each suit count, the same for everyone.".to_owned();
    Ok(Page::new(visitor, &title).preview(description, format!("/daily?day={day}")).with_islands().document(|| {
        view! {
            <p>"The same deals for everyone, each proven winnable. New ones come at midnight UTC."</p>
            <p class="row start">{boards.iter().map(|(deal, _)| play_link(deal)).collect_view()}</p>
            <div class="cards wide">
                {calendar(day, &daily::archive(now))}
                <DailyRecord deals=deals today=day_number(today) shown=day_number(day) date=day.to_string() />
            </div>
            <h2>"Leaderboards"</h2>
            <p>
                "A member's first attempt ranks, if it is unassisted. The server replays every move, but the rest "
                "rests on honour: anyone can feed a numbered deal to a solver. "
                {is_guest.then(|| view! { <a href="/signup">"Sign up"</a> " to be listed." })}
            </p>
            {boards.into_iter().map(leaderboard).collect_view()}
        }
    }))
}

fn play_link(deal: &DailyDeal) -> impl IntoView + use<> {
    let address = format!("/?seed={}&suits={}&do=daily", deal.seed, deal.suits);
    view! { <a class="button" href=address>{format!("Play {}", words::count(deal.suits.into(), "suit"))}</a> }
}

fn leaderboard((deal, leaders): (DailyDeal, Ranking<Row>)) -> impl IntoView {
    let name = words::count(deal.suits.into(), "suit");
    let entry = |row: Row| Entry {
        place: row.place,
        name: Some(row.name),
        is_viewer: row.is_viewer,
        cells: vec![
            cell(if row.is_won { "Won" } else { "Not won" }),
            cell(row.score),
            cell(words::duration(row.played_ms)),
        ],
    };
    view! {
        <section class="sheet" aria-label=format!("Leaderboard, {name}")>
            <h3>{name.clone()}</h3>
            {ranking::table(leaders, &["Result", "Score", "Time"], "Nobody has played it yet.", entry)}
        </section>
    }
}
