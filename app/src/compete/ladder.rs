use axum::extract::Path;
use axum::response::Response;
use backend::ratings::{self, Point, Rung};
use backend::{Error, Result};
use engine::{Mode, Variant};
use leptos::prelude::*;
use words::{Suits, message, tr};

use crate::line_chart::line_chart;
use crate::site::ranking::{self, Entry, cell};
use crate::site::{Page, Visitor, now};

const FIRST_RATING: i32 = 1500;

pub async fn page(visitor: Visitor, Path(suits): Path<String>) -> Response {
    visitor.answer(render(&visitor, suits.parse().unwrap_or(0))).await
}

async fn render(visitor: &Visitor, suits: u8) -> Result<Response> {
    Variant::new(Mode::Timed, suits).map_err(|_| Error::NotFound)?;
    let ladder = ratings::ladder(visitor.db(), visitor.member.as_ref(), suits, now()).await?;
    let history = match &visitor.member {
        Some(member) => ratings::history(visitor.db(), member, suits, now()).await?,
        None => Vec::new(),
    };
    let entry = |rung: Rung| Entry {
        place: Some(rung.place),
        name: ranking::player(Some(rung.name)),
        is_viewer: rung.is_viewer,
        cells: vec![
            if rung.is_provisional {
                cell(tr!(CompeteProvisionalRating, rating = rung.rating))
            } else {
                cell(rung.rating)
            },
            cell(rung.matches),
        ],
    };
    let table = ranking::table(
        ladder,
        &[message!(CompeteRating), message!(CompeteMatches)],
        message!(CompeteEmptyLadder),
        entry,
    );
    let lead = view! { <p>{tr!(CompeteAboutRatings)}</p> };
    let hand = if suits == 1 { "TS JS QS KS" } else { "TS JH QS KH" };
    Ok(Page::new(visitor, &tr!(CompeteLadder, suits = Suits(suits))).hand(hand).lead(lead).document(|| {
        view! {
            {chart(&history)}
            <div class="sheet">{table}</div>
        }
    }))
}

/// The viewer's rating after each match.
fn chart(history: &[Point]) -> Option<impl IntoView + use<>> {
    let latest = history.last()?.rating;
    let ratings: Vec<_> = [FIRST_RATING].into_iter().chain(history.iter().map(|point| point.rating)).collect();
    let (low, high) = (*ratings.iter().min()?, *ratings.iter().max()?);
    let heights: Vec<_> = ratings.iter().map(|rating| rating.abs_diff(low) * 100 / high.abs_diff(low).max(1)).collect();
    let scale = [high.max(low + 1), low.midpoint(high), low].map(|rating| rating.to_string());
    let caption = tr!(CompeteRatingChart, latest, low, high);
    Some(view! {
        <figure class="sheet">
            {line_chart(&heights, scale)}
            <figcaption>{caption}</figcaption>
        </figure>
    })
}
