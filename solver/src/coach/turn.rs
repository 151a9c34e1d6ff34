//! A turn is the play from one new card to the next. Luck has no part in it, so the chance can only stay or fall.

use engine::{Action, Move, View};

use super::advice::strongest;
use super::forecast::{Forecast, after};
use super::learned::network;
use super::plan::Planner;

/// A smaller fall in the logarithm of the odds is within the network's own error. It is 2 points of an even chance.
const NOISE: f32 = 0.08;
/// Most moves keep a plan that a search this small can find.
const QUICK_BUDGET_PER_SUIT: usize = 300;

/// The chance before the first of a turn's actions, and after each, with the card that the last may show still unseen.
pub fn chances(view: &View, actions: &[Action]) -> Vec<f32> {
    let (coach, quick) = (strongest(view), Planner::new(view.variant(), QUICK_BUDGET_PER_SUIT));
    let (mut view, mut best) = (view.clone(), Forecast::of(view, &coach));
    let mut odds = vec![best.odds];
    for &action in actions {
        if best.actions.first() == Some(&action) {
            best.actions.remove(0);
        } else if is_reversible(&view, action) {
            best.actions.clear();
        } else {
            let is_as_good = |forecast: &Forecast| forecast.odds >= best.odds - NOISE;
            let next = Some(Forecast::after(&view, action, &quick)).filter(is_as_good);
            let next = next.unwrap_or_else(|| Forecast::after(&view, action, &coach));
            best = Forecast { odds: if is_as_good(&next) { next.odds.max(best.odds) } else { next.odds }, ..next };
        }
        view = after(&view, &[action]);
        odds.push(best.odds);
    }
    // Whatever the player went on to find was there from the start.
    (1..odds.len()).rev().for_each(|place| odds[place - 1] = odds[place - 1].max(odds[place]));
    odds.into_iter().map(network::chance).collect()
}

/// Whether a plain move would put everything back.
fn is_reversible(view: &View, action: Action) -> bool {
    let Action::Move(Move { from, to, count }) = action else { return false };
    let back = Move { from: to, to: from, count }.into();
    after(view, &[action]).supposing(back, &[]).is_ok_and(|again| again == *view)
}
