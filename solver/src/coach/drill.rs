//! Trying a position again: a solution for it, and a verdict on any other line, from the visible cards.

use engine::{Action, Flaw, View};

use super::advice::{awaits_a_card, strongest};
use super::forecast::{Forecast, after};
use super::plan::Planner;
use super::{flaw, turn};

/// A line that gives away less of the chance than this is about as good as the coach's.
pub const TOLERANCE: f32 = 0.03;
/// Each a search's budget for a suit, and what it charges for a move. The dearer the moves, the plainer the plan.
const PLAIN_SEARCHES: [(usize, i32); 4] = [(10, 100), (300, 300), (2_000, 100), (2_000, 30)];
/// What a plainer plan may give away.
const PRICE_OF_PLAINNESS: f32 = 0.02;

/// What the coach makes of the moves that have been tried in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Judgement {
    /// They are about as good as its own, and have reached a new card or the win.
    Solved,
    /// They have given away too little to matter, so far.
    Open,
    /// The one at this index threw most away.
    Failed(usize, Flaw),
}

/// A short plan that is nearly as good as the coach's best. It ends in a new card or the win, or else is empty.
pub fn solution(view: &View) -> Vec<Action> {
    let actions = plainest(view).actions;
    if ends_the_turn(&after(view, &actions)) { actions } else { Vec::new() }
}

/// Judges moves from this view, of which only the last may show a card or deal.
///
/// # Panics
///
/// If one is illegal.
pub fn judge(view: &View, line: &[Action]) -> Judgement {
    let chances = turn::chances(view, line);
    let fall = |place: &usize| chances[*place] - chances[place + 1];
    match (0..line.len()).max_by(|one, other| fall(one).total_cmp(&fall(other))) {
        Some(worst) if chances[0] - chances[line.len()] >= TOLERANCE => {
            let before = after(view, &line[..worst]);
            let left = Forecast::after(&before, line[worst], &strongest(view));
            Judgement::Failed(worst, fault(&before, line[worst], &plainest(&before), &left))
        }
        _ if ends_the_turn(&after(view, line)) => Judgement::Solved,
        _ => Judgement::Open,
    }
}

/// The best from a table, or the plan of a smaller search if that is shorter and the judge would find it as good.
pub fn plainest(view: &View) -> Forecast {
    let coach = strongest(view);
    let best = Forecast::of(view, &coach);
    let search = |(budget_per_suit, step)| {
        let mut planner = Planner { weighs_dealing: true, ..Planner::new(view.variant(), budget_per_suit) };
        planner.tuning.charge_for_each_move(step);
        Forecast::of(view, &planner)
    };
    let will_do = |plain: &Forecast| {
        plain.actions.len() < best.actions.len()
            && best.chance() - plain.chance() <= PRICE_OF_PLAINNESS
            && turn::chances(view, &plain.actions).last().is_some_and(|end| best.chance() - end <= PRICE_OF_PLAINNESS)
    };
    let mut plain = PLAIN_SEARCHES.map(search);
    plain.sort_by_key(|plain| plain.actions.len());
    plain.into_iter().find(will_do).unwrap_or(best)
}

/// What was wrong with an action, given the best before it and after it.
pub fn fault(view: &View, played: Action, better: &Forecast, left: &Forecast) -> Flaw {
    better.plan.as_ref().map_or(Flaw::WorseTable, |better| flaw::of(view, played, better, left.plan.as_ref()))
}

pub fn ends_the_turn(view: &View) -> bool {
    awaits_a_card(view) || view.is_won()
}
