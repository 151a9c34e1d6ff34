use client::trend::{Point, Trend};
use engine::Summary;
use leptos::prelude::*;
use words::stats::Message;
use words::{Label, Words};

use super::day::day;
use crate::line_chart::line_chart;

/// `games` come newest first. Nothing if none of them counts.
pub fn chart(games: &[Summary]) -> Option<AnyView> {
    let Trend { window, points } = Trend::of(games);
    let (first, last) = (*points.first()?, *points.last()?);
    let percents: Vec<_> = points.iter().map(|point| point.percent).collect();
    let (low, high) = (*percents.iter().min()?, *percents.iter().max()?);
    let caption = Message::Trend { window: (last.games > window).then_some(window), latest: last.percent, low, high };
    let scale = [100, 50, 0].map(|percent| Label::Percent(percent).words());
    let chart = view! {
        <section class="sheet">
            <h3>{Message::WinRate.words()}</h3>
            <figure>
                {line_chart(&percents, scale)}
                <p class="period" aria-hidden="true"><span>{day(first.at)}</span> <span>{day(last.at)}</span></p>
                <figcaption>{caption.words()}</figcaption>
            </figure>
            <details>
                <summary>{Message::AsList.words()}</summary>
                <ul class="plain">{points.into_iter().rev().map(row).collect_view()}</ul>
            </details>
        </section>
    };
    Some(chart.into_any())
}

fn row(Point { games, at, percent }: Point) -> impl IntoView {
    view! {
        <li class="row">
            <span>{Message::After { games, day: day(at) }.words()}</span>
            <strong>{Label::Percent(percent).words()}</strong>
        </li>
    }
}
