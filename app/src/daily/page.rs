use axum::extract::Query;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use backend::daily::{self, Aid, DailyDeal, Row};
use backend::{Date, Ranking, Result};
use leptos::prelude::*;
use serde::Deserialize;
use words::daily::Message;
use words::{Duration, Words};

use super::calendar::{calendar, day_number};
use super::record::DailyRecord;
use crate::art;
use crate::site::ranking::{self, Entry, cell};
use crate::site::text::{Mark, marked};
use crate::site::{self, Page, PageError, Visitor, now};

#[derive(Deserialize)]
pub struct Choice {
    day: Option<String>,
}

pub async fn page(visitor: Visitor, Query(choice): Query<Choice>) -> Response {
    match choice.day.map_or(Ok(backend::today(now())), |day| day.trim().parse()) {
        Ok(day) => visitor.answer(render(&visitor, day)).await,
        Err(_) => {
            let message = Message::HowToWriteADay.words();
            PageError::new(&visitor, StatusCode::BAD_REQUEST, &Message::NoSuchDay.words(), message).into_response()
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
    let title = Message::Title(site::day(day)).words();
    let page = Page::new(visitor, &title).hand("## ## QH").lead(view! { <p>{Message::AboutDeals.words()}</p> });
    let description = Message::Description.words();
    Ok(page.preview(description, format!("/daily?day={day}")).with_islands().document(|| {
        view! {
            <div class="daily-deals">{boards.iter().map(|(deal, _)| play_link(deal)).collect_view()}</div>
            <div class="cards wide">
                {calendar(day, &daily::archive(now))}
                <DailyRecord deals=deals today=day_number(today) shown=day_number(day) date=day.to_string() />
            </div>
            <h2>{Message::Leaderboards.words()}</h2>
            <p>
                {Message::AboutRanking.words()} " "
                {is_guest.then(|| marked(Message::SignUpToRank, [Mark::link("/signup")]))}
            </p>
            <div class="cards">{boards.into_iter().map(leaderboard).collect_view()}</div>
        }
    }))
}

fn play_link(deal: &DailyDeal) -> impl IntoView + use<> {
    let address = format!("/?seed={}&suits={}&do=daily", deal.seed, deal.suits);
    view! {
        <a class="baize" href=address>
            {art::aces(deal.suits)}
            <span class="button">{Message::PlaySuits(deal.suits).words()}</span>
        </a>
    }
}

fn leaderboard((deal, leaders): (DailyDeal, Ranking<Row>)) -> impl IntoView {
    let entry = |row: Row| Entry {
        place: row.place,
        name: Some(row.name),
        is_viewer: row.is_viewer,
        cells: vec![cell(result(row.is_won, row.aid).words()), cell(row.score), cell(Duration(row.played_ms).words())],
    };
    view! {
        <section class="sheet" aria-label={Message::Leaderboard { suits: deal.suits }.words()}>
            <div class="banner"><h3>{Message::SuitCount(deal.suits).words()}</h3> {art::aces(deal.suits)}</div>
            {ranking::table(leaders, &[Message::Result, Message::Score, Message::Time], Message::NobodyPlayed, entry)}
        </section>
    }
}

fn result(is_won: bool, aid: Option<Aid>) -> Message {
    match aid {
        Some(Aid::Coach) => Message::Coached(is_won),
        Some(Aid::Solver) => Message::Assisted(is_won),
        None if is_won => Message::Won,
        None => Message::NotWon,
    }
}
