//! The search for a win, with every card in sight.
//!
//! Ever wider [`beam`]s find nearly all wins. Between them a complete search, the [`proof`], finds the rest and is
//! the only part that may call a position lost.

mod beam;
mod column;
mod cost;
mod deadlock;
mod effort;
mod moves;
mod proof;
mod run;
mod seen;
mod shortlist;
mod table;
mod trail;

use engine::{Action, Game};

use beam::{Outcome, Pass};
use cost::{QUICK, SHORT};
use effort::{Effort, Spent};
use proof::Proof;

/// What a search found out about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These actions win from the position. The engine has replayed them, and none is an undo.
    Won(Vec<Action>),
    /// No moves and deals win from the position, though undoing some might help.
    Lost,
    /// The search was stopped, or ran out of budget or memory.
    Unknown,
}

const FIRST_WIDTH: usize = 16;
/// The widest beam that tries to do without the Free Column.
const BONUS_WIDTH: usize = 256;

/// Looks for any win from the game's current position.
///
/// `budget` is the most positions to look at, so the verdict is the same on every machine. `stop` is asked about
/// once a millisecond or more often, and ends the search by returning `true`.
///
/// A game already won needs no actions, and a Timed game that has ended is lost. In Timed, a win that keeps the Free
/// Column bonus is preferred if one is easy to find.
pub fn solve(game: &Game, budget: u64, stop: &dyn Fn() -> bool) -> Verdict {
    replayed(game, first_win(game, &mut Effort::new(budget, stop)).unwrap_or(Verdict::Unknown))
}

/// Like [`solve`], but spends the rest of the budget on a shorter win, and returns the shortest found even if stopped.
///
/// It returns sooner only when more searching could find nothing new. It never gives up the Free Column bonus to save
/// moves.
pub fn shorten(game: &Game, budget: u64, stop: &dyn Fn() -> bool) -> Verdict {
    let mut effort = Effort::new(budget, stop);
    let mut verdict = first_win(game, &mut effort).unwrap_or(Verdict::Unknown);
    if let Verdict::Won(line) = &mut verdict {
        let _ = improve(game, line, &mut effort);
    }
    replayed(game, verdict)
}

fn first_win(game: &Game, effort: &mut Effort) -> Result<Verdict, Spent> {
    if game.is_over() {
        return Ok(if game.view().is_won() { Verdict::Won(Vec::new()) } else { Verdict::Lost });
    }
    if keeps_bonus(game, &[]) {
        for width in widths().take_while(|&width| width <= BONUS_WIDTH) {
            let pass = Pass { weights: &QUICK, width, free_column: false, shorter_than: None };
            if let Outcome::Won(line) = pass.search(game, effort)? {
                return Ok(Verdict::Won(line));
            }
        }
    }
    let mut proof = Proof::new(game);
    for width in widths() {
        let before = effort.spent();
        match (Pass { weights: &QUICK, width, free_column: true, shorter_than: None }).search(game, effort)? {
            Outcome::Won(line) => return Ok(Verdict::Won(line)),
            Outcome::Exhausted => break,
            Outcome::TooNarrow => {}
        }
        if let Some(verdict) = proof.advance((effort.spent() - before) / 8, effort)? {
            return Ok(verdict);
        }
    }
    Ok(proof.advance(u64::MAX, effort)?.unwrap_or(Verdict::Unknown))
}

fn improve(game: &Game, line: &mut Vec<Action>, effort: &mut Effort) -> Result<(), Spent> {
    for width in widths() {
        let free_column = !keeps_bonus(game, line);
        match (Pass { weights: &SHORT, width, free_column, shorter_than: Some(line.len()) }).search(game, effort)? {
            Outcome::Won(shorter) => *line = shorter,
            Outcome::Exhausted => break,
            Outcome::TooNarrow => {}
        }
    }
    Ok(())
}

fn widths() -> impl Iterator<Item = usize> {
    (0..11).map(|doublings| FIRST_WIDTH << doublings)
}

/// Whether the Free Column bonus is still to be had after these actions.
fn keeps_bonus(game: &Game, line: &[Action]) -> bool {
    let Some(free) = game.deal().variant().mode().free_column() else { return false };
    let enters = |action: &Action| matches!(action, Action::Move(run) if usize::from(run.to) == free);
    !game.used_free_column() && !line.iter().any(enters)
}

/// Lets a win stand only if the engine agrees, which it won't when the game has no room for so many actions.
fn replayed(game: &Game, verdict: Verdict) -> Verdict {
    let Verdict::Won(line) = &verdict else { return verdict };
    let mut game = game.clone();
    let wins = line.iter().all(|&action| game.play(action).is_ok()) && game.view().is_won();
    if wins { verdict } else { Verdict::Unknown }
}
