//! The search for a win, with every card in sight.
//!
//! [`beam`]s find nearly all wins. Between them a complete search, the [`proof`], finds the rest and is
//! the only part that may call a position lost. The [`plan`] shares the budget between the two.

pub mod beam;
mod column;
mod cost;
mod crowd;
mod deadlock;
mod dig;
pub mod effort;
mod plan;
mod pool;
mod proof;
mod run;
mod seen;
mod shortlist;
mod space;
mod surface;
mod team;
mod trail;
mod verdict;
pub mod weights;

use std::num::NonZeroUsize;

use engine::Game;

use effort::Effort;
pub use verdict::Verdict;

/// More would only work on beams that are seldom needed.
const MOST_THREADS: usize = 32;

/// Looks for any win from the game's current position.
///
/// `budget` is the most positions to look at, so the verdict is the same on every machine. `stop` is asked after
/// every 1,024 positions, and ends the search by returning `true`. It goes on until it has a verdict, so one of the two
/// must set a limit.
///
/// A game already won needs no actions, and a Timed game that has ended is lost. In Timed, a win that keeps the Free
/// Column bonus is preferred if one is easy to find.
pub fn solve(game: &Game, budget: u64, stop: &dyn Fn() -> bool) -> Verdict {
    replayed(game, first_verdict(game, &mut Effort::new(budget, stop)))
}

/// Like [`solve`], and with the same verdict for the same `budget`, but sooner where the position is hard.
///
/// Every thread asks `stop`. More than one needs a platform that has threads, which a browser's WASM doesn't.
pub fn solve_on_threads(game: &Game, budget: u64, stop: &(dyn Fn() -> bool + Sync), threads: NonZeroUsize) -> Verdict {
    if threads.get() == 1 || game.is_over() || game.view().is_won() {
        return solve(game, budget, stop);
    }
    replayed(game, team::first_win(game, budget, stop, threads.get().min(MOST_THREADS)).unwrap_or(Verdict::Unknown))
}

/// Like [`solve`], but spends the rest of the budget on a shorter win, and returns the shortest found even if stopped.
///
/// It returns sooner only from a position with so few choices that its beam can't be filled, so either `budget` or
/// `stop` must set a limit. It never gives up the Free Column bonus to save moves.
pub fn shorten(game: &Game, budget: u64, stop: &dyn Fn() -> bool) -> Verdict {
    let mut effort = Effort::new(budget, stop);
    let mut verdict = first_verdict(game, &mut effort);
    if let Verdict::Won(line) = &mut verdict
        && !line.is_empty()
    {
        // Running out is the usual way to finish, and leaves the best line in place.
        let _ = plan::improve(game, line, &mut effort);
    }
    replayed(game, verdict)
}

fn first_verdict(game: &Game, effort: &mut Effort) -> Verdict {
    if game.view().is_won() {
        Verdict::Won(Vec::new())
    } else if game.is_over() {
        Verdict::Lost
    } else {
        plan::first_win(game, effort, |pass, effort| pass.search(game, effort)).unwrap_or(Verdict::Unknown)
    }
}

/// Lets a win stand only if the engine agrees, which it won't when the game has no room for so many actions.
fn replayed(game: &Game, verdict: Verdict) -> Verdict {
    match &verdict {
        Verdict::Won(line) if !plan::after(game, line).is_some_and(|end| end.view().is_won()) => Verdict::Unknown,
        _ => verdict,
    }
}
