//! Plays the coach's plans, and notes its chances on the way.

use std::time::{Duration, Instant};

use engine::{Action, Deal, Game};

use crate::{percentile, share};

pub struct Played {
    pub game: Game,
    /// How long each plan took.
    times: Vec<Duration>,
    /// At the opening, and just after each deal.
    chances: Vec<f32>,
}

impl Played {
    pub fn by_coach(deal: Deal) -> Self {
        let mut game = Game::new(deal);
        let (mut times, mut chances) = (Vec::new(), vec![solver::chance(game.view())]);
        loop {
            let start = Instant::now();
            let plan = solver::plan(game.view());
            let Some(&last) = plan.last() else { return Self { game, times, chances } };
            times.push(start.elapsed());
            plan.into_iter().for_each(|action| game.play(action).expect("advice is legal"));
            chances.extend((!matches!(last, Action::Move(_))).then(|| solver::chance(game.view())));
        }
    }

    pub fn is_won(&self) -> bool {
        self.game.view().is_won()
    }
}

pub fn report(games: &[Played]) {
    let moves = percentile(games.iter().filter(|game| game.is_won()).map(|won| won.game.moves()), 50);
    println!("  Coach wins {}, in a median of {moves} moves", share(games.iter().map(Played::is_won)));
    if games[0].game.tally(0).is_some() {
        let mean = games.iter().map(|played| f64::from(played.game.score())).sum::<f64>() / games.len() as f64;
        let kept = share(games.iter().map(|played| played.is_won() && !played.game.used_free_column()));
        println!("  It scores {mean:.0} on average before any time bonus, and earns the Free Column's in {kept}");
    }
    println!("  First hint wins {}", share(games.iter().map(|played| is_won_by_hints(played.game.deal()))));
    let [median, slow] = [50, 99].map(|percent| percentile(games.iter().flat_map(|game| game.times.clone()), percent));
    println!("  A plan takes {median:.1?} by median, and one in a hundred over {slow:.1?}");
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
