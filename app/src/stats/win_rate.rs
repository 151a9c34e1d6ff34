use client::pages::trend::{Point, Trend};
use engine::Summary;
use leptos::prelude::*;
use words::{Words, message, sentences, tr};

use super::day::day;
use crate::line_chart::line_chart;

/// `games` come newest first. Nothing if none of them counts.
pub fn chart(games: &[Summary]) -> Option<AnyView> {
    let Trend { window, points } = Trend::of(games);
    let (first, last) = (*points.first()?, *points.last()?);
    let percents: Vec<_> = points.iter().map(|point| point.percent).collect();
    let (low, high) = (*percents.iter().min()?, *percents.iter().max()?);
    let rate = match last.games > window {
        true => message!(StatsTrendLately, games = window, latest = last.percent),
        false => message!(StatsTrendSoFar, latest = last.percent),
    };
    let caption = if low < high { sentences(&[rate, message!(StatsTrendRange, low, high)]) } else { rate };
    let scale = [100, 50, 0].map(|percent| tr!(LabelPercent, percent));
    let chart = view! {
        <section class="sheet">
            <h3>{tr!(StatsWinRate)}</h3>
            <figure>
                {line_chart(&percents, scale)}
                <p class="period" aria-hidden="true"><span>{day(first.at)}</span> <span>{day(last.at)}</span></p>
                <figcaption>{caption.words()}</figcaption>
            </figure>
            <details>
                <summary>{tr!(StatsAsList)}</summary>
                <ul class="plain">{points.into_iter().rev().map(row).collect_view()}</ul>
            </details>
        </section>
    };
    Some(chart.into_any())
}

fn row(Point { games, at, percent }: Point) -> impl IntoView {
    view! {
        <li class="row">
            <span>{tr!(StatsAfter, games, day = day(at))}</span>
            <strong>{tr!(LabelPercent, percent)}</strong>
        </li>
    }
}
