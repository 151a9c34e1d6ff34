//! The weekly board.

use std::collections::HashMap;

use axum::extract::Query;
use axum::response::Response;
use backend::Ranking;
use backend::weekly::{self, Row};
use engine::Mode;
use leptos::prelude::*;
use words::{NO_FIGURE, Suits, Words, message, tr};

use crate::art;
use crate::site::ranking::{self, Entry, cell, player};
use crate::site::text::{Mark, marked};
use crate::site::{Page, Rendered, Visitor, now, time};

/// `?week=last` is the week before, in which Sunday's games are settled at last.
pub async fn page(visitor: Visitor, Query(query): Query<HashMap<String, String>>) -> Response {
    let is_last = query.get("week").is_some_and(|week| week == "last");
    let work = async {
        let (week, mut boards) = (weekly::week(is_last.into(), now()), Vec::new());
        for &suits in Mode::Timed.suit_counts() {
            boards
                .push((suits, weekly::board(visitor.db(), visitor.member.as_ref(), suits, week.clone(), now()).await?));
        }
        let (heading, other) = (tr!(CompeteThisWeek), tr!(CompeteLastWeek));
        let (heading, other, address) =
            if is_last { (other, heading, "/compete/week") } else { (heading, other, "/compete/week?week=last") };
        let lead = view! { <p>{marked(message!(CompeteAboutWeeks), [Mark::view(time(week.end))])}</p> };
        Ok(Page::new(&visitor, &heading).hand("TS JH QS KH").lead(lead).document(|| {
            view! {
                <div class="cards wide">{boards.into_iter().map(board).collect_view()}</div>
                <p class="links">
                    <a class="button" href="/compete">{tr!(CompetePlayAMatch)}</a>
                    <a class="button quiet" href=address>{other}</a>
                </p>
            }
        }))
    };
    visitor.answer(work).await
}

fn board((suits, rows): (u8, Ranking<Row>)) -> AnyView {
    let entry = |Row { place, name, is_viewer, scores }| {
        let next: Vec<_> = scores[1..].iter().map(u32::to_string).collect();
        let next = if next.is_empty() { NO_FIGURE.to_owned() } else { next.join(" · ") };
        Entry { place: Some(place), name: player(Some(name)), is_viewer, cells: vec![cell(scores[0]), cell(next)] }
    };
    view! {
        <section class="sheet" aria-label=Suits(suits).words()>
            <div class="banner"><h2>{Suits(suits).words()}</h2> {art::aces(suits)}</div>
            {ranking::table(rows, &[message!(CompeteBest), message!(CompeteNextBest)], message!(CompeteEmptyWeek), entry)}
        </section>
    }
    .rendered()
}
