//! Asks the coach for every move, and notes its chances on the way.

use std::time::{Duration, Instant};

use engine::{Action, Deal, Game, View};

use crate::{percentile, share};

pub struct Played {
    pub game: Game,
    /// How long each advice took.
    times: Vec<Duration>,
    slowest: View,
    /// At the opening, and just after each deal.
    chances: Vec<f32>,
}

impl Played {
    pub fn by_coach(deal: Deal) -> Self {
        let game = Game::new(deal);
        let (slowest, chances) = (game.view().clone(), vec![solver::chance(game.view())]);
        let mut played = Self { game, times: Vec::new(), slowest, chances };
        while let (Some(action), time) = timed_advice(played.game.view()) {
            if played.times.iter().all(|&earlier| earlier < time) {
                played.slowest = played.game.view().clone();
            }
            played.times.push(time);
            played.game.play(action).expect("advice is legal");
            assert!(played.times.len() < 5_000, "a loop in\n{}", played.game.to_record());
            played.chances.extend((!matches!(action, Action::Move(_))).then(|| solver::chance(played.game.view())));
        }
        played
    }

    pub fn is_won(&self) -> bool {
        self.game.view().is_won()
    }
}

fn timed_advice(view: &View) -> (Option<Action>, Duration) {
    let start = Instant::now();
    let advice = solver::advise(view);
    (advice.map(|advice| advice.action), start.elapsed())
}

pub fn report(games: &[Played]) {
    let moves = percentile(games.iter().filter(|game| game.is_won()).map(|won| won.game.moves()), 50);
    println!("  Coach wins {}, in a median of {moves} moves", share(games.iter().map(Played::is_won)));
    println!("  First hint wins {}", share(games.iter().map(|played| is_won_by_hints(played.game.deal()))));

    // The best of three, or it would measure the other work on the machine.
    let repeated = |game: &Played| (0..3).map(|_| timed_advice(&game.slowest).1).min();
    let mut by_slowest: Vec<_> = games.iter().collect();
    by_slowest.sort_by_key(|game| game.times.iter().max());
    let slowest = by_slowest.into_iter().rev().take(50).filter_map(repeated).max().unwrap_or_default();
    let median = percentile(games.iter().flat_map(|game| game.times.iter().copied()), 50);
    println!("  Advice takes {median:.1?} by median, and {slowest:.1?} at most");
    report_chances(games);
}

fn report_chances(games: &[Played]) {
    let forecasts = |first: usize| {
        games.iter().flat_map(move |game| game.chances[first..].iter().map(|&chance| (chance, game.is_won())))
    };
    for fifth in 0..5 {
        let within: Vec<_> = forecasts(0).filter(|(chance, _)| ((chance * 5.0) as u32).min(4) == fifth).collect();
        if !within.is_empty() {
            let said = 100.0 * within.iter().map(|forecast| forecast.0).sum::<f32>() / within.len() as f32;
            println!("  Said {said:.1}%, won {}", share(within.iter().map(|forecast| forecast.1)));
        }
    }
    let rate = games.iter().filter(|game| game.is_won()).count() as f32 / games.len() as f32;
    let brier = |constant: Option<f32>| -> f32 {
        forecasts(1).map(|(chance, is_won)| (constant.unwrap_or(chance) - f32::from(is_won)).powi(2)).sum()
    };
    println!("  The Brier score just after deals is {:.2} of a constant's", brier(None) / brier(Some(rate)));
}

fn is_won_by_hints(deal: &Deal) -> bool {
    let mut game = Game::new(deal.clone());
    while let Some(hint) = game.view().hints().first() {
        game.play(hint.action).expect("hints are legal");
    }
    game.view().is_won()
}
