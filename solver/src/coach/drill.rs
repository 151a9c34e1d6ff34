//! Trying a position again: a solution for it, and a verdict on any other line, from the visible cards.

use engine::{Action, Flaw, View};

use super::advice::{awaits_a_card, strongest};
use super::forecast::{Forecast, after};
use super::plan::Planner;
use super::{flaw, turn};

/// A line that gives away less of the chance than this is about as good as the coach's.
pub const TOLERANCE: f32 = 0.03;
/// Smaller searches find plainer plans, so these are tried first.
const BUDGETS_PER_SUIT: [usize; 4] = [5, 30, 200, 1_500];
/// What a plainer plan may give away.
const PRICE_OF_PLAINNESS: f32 = 0.01;

/// What the coach makes of the moves that have been tried in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Judgement {
    /// They are about as good as its own, and have reached a new card or the win.
    Solved,
    /// They have lost nothing so far.
    Open,
    /// The one at this index threw most away.
    Failed(usize, Flaw),
}

/// A short plan that is nearly as good as the coach's best. It ends in a new card or the win, or else is empty.
pub fn solution(view: &View) -> Vec<Action> {
    let actions = plainest(view).actions;
    if ends_the_turn(&after(view, &actions)) { actions } else { Vec::new() }
}

/// Judges legal moves from this view, of which only the last may show a card or deal.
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
    let with_budget =
        |budget| Forecast::of(view, &Planner { weighs_dealing: true, ..Planner::new(view.variant(), budget) });
    let will_do = |plain: &Forecast| {
        plain.actions.len() < best.actions.len()
            && best.chance() - plain.chance() <= PRICE_OF_PLAINNESS
            && turn::chances(view, &plain.actions).last().is_some_and(|end| best.chance() - end <= PRICE_OF_PLAINNESS)
    };
    BUDGETS_PER_SUIT.into_iter().map(with_budget).find(will_do).unwrap_or(best)
}

/// What was wrong with an action, given the best before it and after it.
pub fn fault(view: &View, played: Action, better: &Forecast, left: &Forecast) -> Flaw {
    better.plan.as_ref().map_or(Flaw::WorseTable, |better| flaw::of(view, played, better, left.plan.as_ref()))
}

pub fn ends_the_turn(view: &View) -> bool {
    awaits_a_card(view) || view.is_won()
}
