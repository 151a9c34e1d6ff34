use engine::{Statistics, Variant};
use leptos::prelude::*;

use crate::words;

pub fn figures((variant, statistics): (Variant, Statistics)) -> impl IntoView {
    let number = |number: u32| Some(number.to_string());
    let mut rows = vec![
        ("Played", number(statistics.played)),
        ("Won", number(statistics.won)),
        ("Win rate", statistics.win_percent().map(|percent| format!("{percent}%"))),
        ("Best score", statistics.best_score.and_then(number)),
        ("Fewest moves", statistics.fewest_moves.and_then(number)),
        ("Fastest win", statistics.fastest_win_ms.map(words::duration)),
        ("Current streak", number(statistics.current_streak)),
        ("Best streak", number(statistics.best_streak)),
        ("Wins without undo", number(statistics.wins_without_undo)),
        ("In progress", number(statistics.open)),
    ];
    if statistics.assisted_played > 0 {
        rows.push(("Assisted wins", Some(format!("{} of {}", statistics.assisted_won, statistics.assisted_played))));
    }
    let row = |(name, value): (&str, Option<String>)| {
        view! { <div><dt>{name.to_owned()}</dt><dd>{value.unwrap_or("–".to_owned())}</dd></div> }
    };
    view! {
        <section class="sheet" aria-label=words::variant(variant)>
            <h2>{words::variant(variant)}</h2>
            <dl>{rows.into_iter().map(row).collect_view()}</dl>
        </section>
    }
}
