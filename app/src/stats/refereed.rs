//! The figures of a member's matches and tournaments, for each suit count.

use engine::Mode;
use leptos::prelude::*;
use protocol::referee::Finished;
use words::{Message, NO_FIGURE, Suits, Words, message, tr};

use crate::art;
use crate::markup::redrawn;
use crate::records::Shown;

pub fn figures(shown: Shown, games: Vec<Finished>) -> impl IntoView {
    let since = Memo::new(move |_| shown.counting.read().since.unwrap_or(0));
    let panels = move || {
        let of_suits = |&suits: &u8| {
            let counted: Vec<_> = games.iter().filter(|game| game.suits == suits && game.at >= since.get()).collect();
            (!counted.is_empty()).then(|| panel(suits, &counted))
        };
        Mode::Timed.suit_counts().iter().filter_map(of_suits).collect_view()
    };
    view! { <div class="cards wide">{redrawn(panels)}</div> }
}

fn panel(suits: u8, games: &[&Finished]) -> AnyView {
    let scores = || games.iter().map(|game| f64::from(game.score));
    let over_par = games.iter().filter_map(|game| Some(f64::from(game.score) - f64::from(game.par?)));
    let lines = [
        (message!(StatsPlayed), Some(games.len().to_string())),
        (message!(StatsBestScore), scores().reduce(f64::max).map(|best| (best as u32).to_string())),
        (message!(StatsAverageScore), mean(scores()).map(|mean| mean.to_string())),
        (message!(StatsAgainstPar), mean(over_par).map(|mean| format!("{mean:+}"))),
    ];
    let line = |(name, value): (Message, Option<String>)| {
        view! { <div><dt>{name.words()}</dt><dd>{value.unwrap_or_else(|| NO_FIGURE.to_owned())}</dd></div> }
    };
    let name = tr!(StatsRefereed, suits = Suits(suits));
    view! {
        <section class="sheet figures refereed" aria-label=name.clone()>
            <div class="banner"><h2>{name.clone()}</h2> {art::aces(suits)}</div>
            <dl class="lines">{lines.map(line)}</dl>
            <p><a href="/compete/week">{tr!(CompeteThisWeek)}</a></p>
        </section>
    }
    .into_any()
}

fn mean(values: impl Iterator<Item = f64>) -> Option<i32> {
    let (sum, count) = values.fold((0.0, 0_u32), |(sum, count), value| (sum + value, count + 1));
    (count > 0).then(|| (sum / f64::from(count)).round() as i32)
}
