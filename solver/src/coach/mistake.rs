//! Telling a clear mistake from an error of the network's, by playing on from the move and from the coach's choice
//! with the same guesses at the unseen cards.

use engine::{Action, Flaw, Game, View};

use super::advice::strongest;
use super::course::{Course, LEAST_COST, turns};
use super::drill::{TOLERANCE, ends_the_turn, fault, plainest};
use super::forecast::{Forecast, after};
use super::guess::Guess;
use super::plan::Planner;
use super::turn;

/// The network is seldom this wrong, so a larger cost needs no playing on.
const BEYOND_DOUBT: f32 = 0.15;
/// A review tells of the costliest only.
const MOST_MISTAKES: usize = 3;
/// Small enough to play on many times in a moment.
const BUDGET_PER_SUIT: usize = 150;
/// How many standard errors a cost must be above nothing.
const SURENESS: f32 = 2.0;
/// What playing on must show of it. That player is weaker than the coach, and makes less of a better table.
const LEAST_SHOWN: f32 = 0.015;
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
    /// The chance that it threw away, as in the game's [`Course`].
    pub cost: f32,
    /// What was wrong with it.
    pub flaw: Flaw,
    /// A [solution](crate::solution) in its place.
    pub better: Vec<Action>,
}

/// Judges the move with this number. `None` means that it cost too little to matter, or to tell from the noise of the
/// estimate, or that the game has no such move.
pub fn mistake(game: &Game, number: u32) -> Option<Mistake> {
    let mut place = (number as usize).checked_sub(1)?;
    let holds_it =
        |(_, actions): &(View, Vec<Action>)| place.checked_sub(actions.len()).map(|rest| place = rest).is_none();
    let (start, actions) = turns(game).into_iter().find(holds_it)?;
    let chances = turn::chances(&start, &actions);
    let cost = Some(chances[place] - chances[place + 1]).filter(|&cost| cost >= LEAST_COST)?;

    let (view, played) = (after(&start, &actions[..place]), actions[place]);
    let (better, left) = (plainest(&view), Forecast::after(&view, played, &strongest(&view)));
    let at_best = [&[played], &left.actions[..]].concat();
    let is_clear = better.actions.first().is_some_and(|&first| first != played)
        && ends_the_turn(&after(&view, &better.actions))
        && better.chance() - left.chance() >= TOLERANCE
        && (better.chance() - left.chance() >= BEYOND_DOUBT || wins_more_often(&view, &better.actions, &at_best));
    is_clear.then(|| Mistake { number, cost, flaw: fault(&view, played, &better, &left), better: better.actions })
}

/// The few costliest of a game's clear mistakes, in the order of play.
pub fn mistakes(game: &Game, course: &Course) -> Vec<Mistake> {
    let found = course.suspects.iter().filter_map(|&number| mistake(game, number));
    let mut found: Vec<_> = found.take(MOST_MISTAKES).collect();
    found.sort_by_key(|mistake| mistake.number);
    found
}

fn wins_more_often(view: &View, better: &[Action], worse: &[Action]) -> bool {
    let planner = Planner::new(view.variant(), BUDGET_PER_SUIT);
    let difference = |seed| {
        let guess = Guess::new(view, seed as u64);
        prospect(guess.clone(), better, &planner) - prospect(guess, worse, &planner)
    };
    let mut differences = Vec::new();
    loop {
        differences.extend((differences.len()..).take(BATCH).map(difference));
        let count = differences.len() as f32;
        let mean = differences.iter().sum::<f32>() / count;
        let variance = differences.iter().map(|each| (each - mean) * (each - mean)).sum::<f32>() / (count - 1.0);
        let error = (variance / count).sqrt();
        if differences.len() >= MOST_GUESSES || mean + error < LEAST_SHOWN || mean > 2.0 * SURENESS * error {
            return mean >= LEAST_SHOWN && mean > SURENESS * error;
        }
    }
}

/// The chance once a line has been played on through the next deal.
fn prospect(mut guess: Guess, line: &[Action], planner: &Planner) -> f32 {
    let deals_left = guess.view.deals_left();
    guess.play(line.iter().copied());
    for _ in 0..MOST_PLANS {
        let Some(plan) = (guess.view.deals_left() == deals_left).then(|| planner.plan(&guess.view)).flatten() else {
            break;
        };
        guess.play(plan.actions());
    }
    Forecast::of(&guess.view, planner).chance()
}
