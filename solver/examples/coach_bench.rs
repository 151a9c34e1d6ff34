//! Plays deals by asking the coach for every move, beside always taking the first hint, and prints a table.

use std::time::{Duration, Instant};

use clap::Parser;
use engine::{Action, Deal, Game, Mode, Variant, View};

/// Measures the coach's win rate and how long its advice takes.
#[derive(Parser)]
struct Options {
    /// Only this game.
    #[arg(long)]
    mode: Option<Mode>,
    /// Only this number of suits.
    #[arg(long)]
    suits: Option<u8>,
    /// The first deal's number. Tuning uses those from 1,000,000 up.
    #[arg(long, default_value_t = 1)]
    first: u32,
    /// How many deals to play of each variant.
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..))]
    deals: u32,
}

fn main() {
    let options = Options::parse();
    let is_wanted = |variant: &Variant| {
        options.mode.is_none_or(|mode| mode == variant.mode())
            && options.suits.is_none_or(|suits| suits == variant.suits())
    };
    println!(
        "| Game | Suits | Coach wins | First hint wins | Median moves in a win | Median advice | Slowest advice |"
    );
    println!("|---|---|---|---|---|---|---|");
    for variant in Variant::all().filter(is_wanted) {
        measure(variant, &options);
    }
}

fn measure(variant: Variant, options: &Options) {
    let deals = || (options.first..=u32::MAX).take(options.deals as usize).map(|seed| Deal::numbered(variant, seed));
    let mut times = Vec::new();
    let mut slowest = Duration::ZERO;
    let mut coach = |view: &View| {
        let (action, time) = timed_advice(view);
        times.push(time);
        // A record must stand up to repeats, or it would measure the other work on the machine.
        if time > slowest {
            slowest = slowest.max((0..4).map(|_| timed_advice(view).1).fold(time, Duration::min));
        }
        action
    };
    let mut coached: Vec<_> = deals().filter_map(|deal| moves_to_win(deal, &mut coach)).collect();
    let hinted = deals().filter_map(|deal| moves_to_win(deal, |view| Some(view.hints().first()?.action))).count();

    let share = |wins: usize| format!("{wins} ({:.1}%)", 100.0 * wins as f64 / deals().count() as f64);
    println!(
        "| {} | {} | {} | {} | {} | {:.1} ms | {:.1} ms |",
        variant.mode(),
        variant.suits(),
        share(coached.len()),
        share(hinted),
        median(&mut coached).map_or("none".to_owned(), |moves| moves.to_string()),
        median(&mut times).unwrap_or_default().as_secs_f64() * 1e3,
        slowest.as_secs_f64() * 1e3,
    );
}

fn timed_advice(view: &View) -> (Option<Action>, Duration) {
    let start = Instant::now();
    let advice = solver::advise(view);
    (advice.map(|advice| advice.action), start.elapsed())
}

fn moves_to_win(deal: Deal, mut player: impl FnMut(&View) -> Option<Action>) -> Option<u32> {
    let mut game = Game::new(deal);
    while let Some(action) = player(game.view()) {
        game.play(action).expect("advice and hints are legal");
    }
    game.view().is_won().then(|| game.moves())
}

fn median<T: Copy + Ord>(values: &mut [T]) -> Option<T> {
    values.sort_unstable();
    values.get(values.len() / 2).copied()
}
