//! Judging one move, by playing on from it and from the coach's choice, with the same guesses at the unseen cards.

use engine::{Action, Flaw, Game, View};

use super::advice::following;
use super::flaw;
use super::forecast::Forecaster;
use super::guess::Guess;

/// A smaller cost doesn't matter.
const LEAST_COST: f32 = 0.04;
/// How many standard errors a cost must be above nothing.
const SURENESS: f32 = 2.5;
/// After this many guesses, and each time as many again, a clear case is closed.
const BATCH: usize = 16;
const MOST_GUESSES: usize = 48;
/// How far a guess is played on, if the next deal doesn't come first.
const MOST_PLANS: usize = 8;

/// A move that made a win less likely, going by what could be seen when it was played.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// Which move it was, from 1, with undone moves left out.
    pub number: u32,
    /// The chance that it threw away.
    pub cost: f32,
    /// What was wrong with it.
    pub flaw: Flaw,
    /// The coach's [plan](crate::plan) in its place.
    pub better: Vec<Action>,
}

/// Judges the move with this number. `None` means that it cost too little to matter, or to tell from the noise of the
/// estimate, or that the game has no such move.
pub fn mistake(game: &Game, number: u32) -> Option<Mistake> {
    let line = game.standing_actions();
    let (&played, earlier) = line.get(..number as usize)?.split_last()?;
    let mut replay = Guess::truth(&Game::new(game.deal().clone()));
    replay.play(earlier.iter().copied());
    let view = &replay.view;

    let mut advice = following(view).peekable();
    advice.peek().filter(|&&first| first != played)?;
    let better: Vec<_> = advice.collect();
    let at_best: Vec<_> = [played].into_iter().chain(following(&view.supposing(played, &[]).ok()?)).collect();
    let cost = cost(view, &better, &at_best)?;
    Some(Mistake { number, cost, flaw: flaw::of(view, &better, &at_best), better })
}

/// How much more often the first line wins than the second, if that is clear.
fn cost(view: &View, better: &[Action], worse: &[Action]) -> Option<f32> {
    let forecaster = Forecaster::new(view.variant());
    let difference = |seed| {
        let guess = Guess::new(view, seed as u64);
        prospect(guess.clone(), better, &forecaster) - prospect(guess, worse, &forecaster)
    };
    let mut differences = Vec::new();
    loop {
        differences.extend((differences.len()..).take(BATCH).map(difference));
        let count = differences.len() as f32;
        let mean = differences.iter().sum::<f32>() / count;
        let variance = differences.iter().map(|each| (each - mean) * (each - mean)).sum::<f32>() / (count - 1.0);
        let error = (variance / count).sqrt();
        if differences.len() >= MOST_GUESSES || mean + error < LEAST_COST || mean > 2.0 * SURENESS * error {
            return (mean >= LEAST_COST && mean > SURENESS * error).then_some(mean);
        }
    }
}

/// The chance once a line has been played on through the next deal.
fn prospect(mut guess: Guess, line: &[Action], forecaster: &Forecaster) -> f32 {
    let deals_left = guess.view.deals_left();
    guess.play(line.iter().copied());
    for _ in 0..MOST_PLANS {
        let Some(plan) = (guess.view.deals_left() == deals_left).then(|| forecaster.plan(&guess.view)).flatten() else {
            break;
        };
        guess.play(plan.actions());
    }
    forecaster.chance(&guess.view)
}
