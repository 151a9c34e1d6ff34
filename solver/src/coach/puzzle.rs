//! Finding puzzles among the tables that a fair player meets.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use engine::{Action, Deal, Game, Goal, Mode, Move, Variant, View};

use super::census::Census;
use super::column::{Columns, scramble};
use super::plan::Planner;
use super::position::Position;
use super::value::Appraiser;
use super::weights::Objective;

const GOALS: [Goal; 3] = [Goal::EmptyColumn, Goal::TurnUpKeepingGap, Goal::FinishSequence];
/// For each level, the suits in play and the moves that the solution takes.
const LEVELS: [(u8, RangeInclusive<usize>); 3] = [(1, 3..=4), (2, 5..=7), (4, 8..=12)];
const PLAYER_BUDGET_PER_SUIT: usize = 50;
/// The positions that the search for a solution may reach.
const PROOF_BUDGET: usize = 3_000;

/// A table with one goal, which the visible cards are enough for and following the hints doesn't reach.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// A Classic game, played as far as the puzzle.
    pub game: Game,
    /// What is to be done, without dealing.
    pub goal: Goal,
    /// A short way to do it. There may be others.
    pub solution: Vec<Action>,
}

/// The puzzle with this number. Each three from a multiple of three rise in difficulty, and have a goal each.
pub fn puzzle(number: u32) -> Puzzle {
    let (suits, lengths) = &LEVELS[number as usize % LEVELS.len()];
    let goal = GOALS[(number / 3 + number % 3) as usize % GOALS.len()];
    let variant = Variant::new(Mode::Classic, *suits).expect("Classic has these suits");
    let planner = Planner::untaught(variant, PLAYER_BUDGET_PER_SUIT);
    let in_deal = |seed: u64| {
        let mut game = Game::new(Deal::numbered(variant, scramble(seed) as u32));
        while let Some(plan) = planner.plan(game.view()) {
            for action in plan.actions() {
                game.play(action).expect("plans are legal");
                let solution = shortest(game.view(), goal, &planner).filter(|moves| lengths.contains(&moves.len()));
                if let Some(solution) = solution.filter(|_| !is_met_by_hints(&game, goal)) {
                    return Some(Puzzle { game, goal, solution });
                }
            }
        }
        None
    };
    (u64::from(number) << 32..).find_map(in_deal).expect("the deals don't run out")
}

/// A breadth-first search, to which a card that turns up is of no use.
fn shortest(view: &View, goal: Goal, planner: &Planner) -> Option<Vec<Action>> {
    let is_met: fn(&Position, &Position) -> bool = match (goal, view.gaps()) {
        (Goal::EmptyColumn, 0) => |_, position| position.gaps > 0,
        (Goal::TurnUpKeepingGap, 1) => |_, position| position.has_turned() && position.gaps > 0,
        (Goal::FinishSequence, _) => |start, position| position.sequences > start.sequences,
        _ => return None,
    };
    let (weights, census) = (planner.tuning.weights(Objective::Dig, view.deals_left()), Census::of(view));
    let mut columns = Columns::new(Appraiser { weights: &weights, census: &census });
    let start = Position::read(view, &mut columns);
    let mut reached: Vec<(Position, Option<(usize, Move)>)> = vec![(start, None)];
    let (mut keys, mut moves) = (HashSet::from([start.key]), Vec::new());
    for index in 0..PROOF_BUDGET {
        let &(position, origin) = reached.get(index)?;
        if is_met(&start, &position) {
            let steps = std::iter::successors(origin, |&(parent, _)| reached[parent].1);
            let mut line: Vec<_> = steps.map(|(_, run)| run.into()).collect();
            line.reverse();
            return Some(line);
        }
        position.list_moves(&columns, false, &mut moves);
        for &run in moves.iter().take(PROOF_BUDGET.saturating_sub(reached.len())) {
            let next = position.after(run, &mut columns);
            reached.extend(keys.insert(next.key).then_some((next, Some((index, run)))));
        }
    }
    None
}

fn is_met_by_hints(start: &Game, goal: Goal) -> bool {
    let mut game = start.clone();
    while let Some(action @ Action::Move(_)) = game.view().hints().first().map(|hint| hint.action) {
        game.play(action).expect("hints are legal");
        if goal.is_met(start.view(), game.view()) {
            return true;
        }
    }
    false
}
