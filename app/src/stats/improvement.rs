//! How much of the chance the latest games lost to mistakes, for each game that has been played.

use client::pages::improvement::{Improvement, Reviewed, percent_lost};
use leptos::prelude::*;
use words::{Message, Words, kind_and_habit, message, tr};

use super::day::day;
use crate::art;
use crate::line_chart::line_chart;
use crate::markup::redrawn;
use crate::records::Shown;

pub fn improvement(shown: Shown) -> impl IntoView {
    let all = Memo::new(move |_| shown.findings.read().improvement.clone());
    let is_partial = Memo::new(move |_| shown.findings.read().is_partial);
    view! {
        <div class="improvement" hidden=move || all.read().is_empty() && !is_partial.get()>
            <div class="row heading">
                <h2>{tr!(StatsProgress)}</h2>
                <small role="status" hidden=move || !is_partial.get()>{tr!(StatsReviewing)}</small>
            </div>
            <div class="cards wide">{redrawn(move || all.read().iter().map(panel).collect_view())}</div>
        </div>
    }
}

fn panel(improvement: &Improvement) -> AnyView {
    let (Improvement { variant, games }, [before, latest]) = (improvement, improvement.halves());
    let compared = |figure: fn(&[Reviewed]) -> Message| match before {
        [] => figure(latest),
        _ => message!(StatsFromTo, before = figure(before), latest = figure(latest)),
    };
    let mut lines = vec![
        (message!(StatsChanceLost), compared(|games| message!(LabelPercent, percent = percent_lost(games)))),
        (
            message!(StatsSequencesFinished),
            compared(|games| games.iter().map(|game| game.sequences).sum::<u32>().message()),
        ),
    ];
    let commonest = improvement.commonest_flaw().map(kind_and_habit);
    lines.extend(commonest.clone().map(|[kind, _]| (message!(StatsCommonestMistake), kind)));
    let line = |(name, value): (Message, Message)| view! { <div><dt>{name.words()}</dt><dd>{value.words()}</dd></div> };
    let period = if before.is_empty() {
        message!(StatsOverGames, games = latest.len())
    } else {
        message!(StatsCompared, games = latest.len())
    };
    let percents: Vec<_> = games.iter().map(|game| game.percent_lost).collect();
    let habit = |[_, habit]: [Message; 2]| view! { <p>{tr!(ReviewHabit, habit)} " " <a href="/puzzles">{tr!(DrillDrills)}</a></p> };
    view! {
        <section class="sheet figures" aria-label=tr!(StatsProgressIn, game = variant)>
            <div class="banner"><h3>{variant.words()}</h3> {art::aces(variant.suits())}</div>
            <figure>
                {line_chart(&percents, [100, 50, 0].map(|percent| tr!(LabelPercent, percent)))}
                <figcaption>{tr!(StatsChanceLostInEach)}</figcaption>
            </figure>
            <dl class="lines">{lines.into_iter().map(line).collect_view()}</dl>
            <p><small>{period.words()}</small></p>
            {commonest.map(habit)}
            <details>
                <summary>{tr!(StatsAsList)}</summary>
                <ul class="plain">{games.iter().rev().map(row).collect_view()}</ul>
            </details>
        </section>
    }
    .into_any()
}

fn row(&Reviewed { id, at, percent_lost: percent, sequences, .. }: &Reviewed) -> impl IntoView + use<> {
    view! {
        <li class="row">
            <a href=format!("/?game={id}&do=review")>{day(at)}</a>
            <span>{tr!(LabelSequences, sequences)}</span>
            <strong>{tr!(LabelPercent, percent)}</strong>
        </li>
    }
}
