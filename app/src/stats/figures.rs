//! A panel of figures for each game, with those that the player has never played folded away.

use engine::{Category, Statistics, Summary};
use leptos::prelude::*;
use words::{Duration, Message, NO_FIGURE, Words, message, tr};

use crate::art;
use crate::markup::redrawn;
use crate::records::Shown;

/// The whole history chooses the panels and their rows, so that a fresh start moves nothing under the finger.
#[derive(Clone, Copy, PartialEq)]
struct Panel {
    category: Category,
    games_ever: u32,
    was_ever_assisted: bool,
}

pub fn figures(shown: Shown, has_refereed: bool) -> impl IntoView {
    let panels = Memo::new(move |_| panels(shown.games.read().as_deref().unwrap_or_default()));
    let coach = Memo::new(move |_| shown.findings.read().coach.clone());
    let has = move |is_played| panels.read().iter().any(|panel| (panel.games_ever > 0) == is_played);
    let list = move |is_played| {
        let panels = panels.read();
        let listed = panels.iter().filter(|panel| (panel.games_ever > 0) == is_played);
        let figures = |each: &Panel, games: &[Summary]| match each.games_ever {
            0 => Statistics::default(),
            _ => Statistics::of_category(each.category, games),
        };
        let coachs = |each: &Panel| coach.read().iter().find(|rate| rate.0 == each.category).map(|rate| rate.1);
        shown.with_counted(None, |games| {
            listed.map(|each| panel(*each, figures(each, games), coachs(each))).collect_view()
        })
    };
    view! {
        <div class="sheet welcome" hidden=move || has_refereed || has(true)>
            {art::nothing_yet(tr!(StatsNothingPlayed))}
            <a class="button" href="/">{tr!(StatsPlayFirstGame)}</a>
        </div>
        <div class="cards wide">{redrawn(move || list(true))}</div>
        <details class="drawer" hidden=move || !has(false)>
            <summary>{tr!(StatsUnplayed)}</summary>
            <div class="cards wide">{redrawn(move || list(false))}</div>
        </details>
    }
}

/// The most played first. No-undo games have a panel only once one has been played.
fn panels(games: &[Summary]) -> Vec<Panel> {
    let panel = |category| {
        let Statistics { played, open, assisted_won, assisted_played, .. } = Statistics::of_category(category, games);
        Panel { category, games_ever: played + open + assisted_won, was_ever_assisted: assisted_played > 0 }
    };
    let is_listed = |panel: &Panel| matches!(panel.category, Category::Standard(_)) || panel.games_ever > 0;
    let mut panels: Vec<_> = Category::all().map(panel).filter(is_listed).collect();
    panels.sort_by_key(|panel| std::cmp::Reverse(panel.games_ever));
    panels
}

fn panel(
    Panel { category, was_ever_assisted, .. }: Panel,
    statistics: Statistics,
    coachs_percent: Option<u32>,
) -> AnyView {
    let number = |number: u32| Some(number.to_string());
    let percent = statistics.win_percent();
    let chief = [
        (message!(StatsWinRate), percent.map(|percent| tr!(LabelPercent, percent))),
        (message!(StatsPlayed), number(statistics.played)),
        (message!(StatsWins), number(statistics.won)),
        (message!(StatsCurrentStreak), number(statistics.current_streak)),
        (message!(StatsBestStreak), number(statistics.best_streak)),
    ];
    let mut others = vec![
        (message!(StatsBestScore), statistics.best_score.and_then(number)),
        (message!(StatsFewestMoves), statistics.fewest_moves.and_then(number)),
        (message!(StatsFastestWin), statistics.fastest_win_ms.map(|ms| Duration(ms).words())),
        (message!(StatsInProgress), number(statistics.open)),
    ];
    let (name, variant) = (category.words(), category.variant());
    match category {
        Category::NoUndo(_) => {
            others.insert(0, (message!(StatsCoachWinRate), coachs_percent.map(|percent| tr!(LabelPercent, percent))))
        }
        _ => others.insert(3, (message!(StatsWinsWithoutUndo), number(statistics.wins_without_undo))),
    }
    if was_ever_assisted {
        let wins = message!(StatsOf, some = statistics.assisted_won, all = statistics.assisted_played);
        others.push((message!(StatsAssistedWins), Some(wins.words())));
    }
    let figure = |(name, value): (Message, Option<String>)| {
        view! { <div><dt>{name.words()}</dt><dd>{value.unwrap_or_else(|| NO_FIGURE.to_owned())}</dd></div> }
    };
    view! {
        <section class="sheet figures" aria-label=name.clone()>
            <div class="banner"><h2>{name.clone()}</h2> {art::aces(variant.suits())}</div>
            <dl class="tiles" style=format!("--rate:{}%", percent.unwrap_or(0))>{chief.map(figure)}</dl>
            <dl class="lines">{others.into_iter().map(figure).collect_view()}</dl>
        </section>
    }
    .into_any()
}
