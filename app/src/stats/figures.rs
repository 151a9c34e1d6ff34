use engine::{Statistics, Variant};
use leptos::prelude::*;
use words::stats::Message;
use words::{Duration, Label, Words};

pub fn figures((variant, statistics): (Variant, Statistics)) -> impl IntoView {
    let number = |number: u32| Some(Label::Number(number).words());
    let mut rows = vec![
        (Message::Played, number(statistics.played)),
        (Message::Wins, number(statistics.won)),
        (Message::WinRate, statistics.win_percent().map(|percent| Message::Percent(percent).words())),
        (Message::BestScore, statistics.best_score.and_then(number)),
        (Message::FewestMoves, statistics.fewest_moves.and_then(number)),
        (Message::FastestWin, statistics.fastest_win_ms.map(|ms| Duration(ms).words())),
        (Message::CurrentStreak, number(statistics.current_streak)),
        (Message::BestStreak, number(statistics.best_streak)),
        (Message::WinsWithoutUndo, number(statistics.wins_without_undo)),
        (Message::InProgress, number(statistics.open)),
    ];
    if statistics.assisted_played > 0 {
        rows.push((
            Message::AssistedWins,
            Some(Message::Of(statistics.assisted_won, statistics.assisted_played).words()),
        ));
    }
    let row = |(name, value): (Message, Option<String>)| {
        view! { <div><dt>{name.words()}</dt><dd>{value.unwrap_or_else(|| Label::Hidden.words())}</dd></div> }
    };
    view! {
        <section class="sheet" aria-label=variant.words()>
            <h2>{variant.words()}</h2>
            <dl>{rows.into_iter().map(row).collect_view()}</dl>
        </section>
    }
}
