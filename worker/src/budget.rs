//! How many positions each kind of search may look at.

use engine::Game;
use solver::Verdict;

pub const SOLVE_BUDGET: u64 = 20_000_000;
pub const SHORTEN_BUDGET: u64 = 3_000_000;
/// Enough for all but the hardest deals, which are passed over.
pub const DEAL_BUDGET: u64 = 4_000_000;
/// For a table whose unknown cards are only guessed. Another guess is cheaper than insisting on one.
pub const GUESS_BUDGET: u64 = 150_000;
pub const BUDGET_PER_POSITION: u64 = 2_000_000;

pub fn is_won_within(budget: u64, game: &Game, stop: &dyn Fn() -> bool) -> bool {
    matches!(solver::solve(game, budget, stop), Verdict::Won(_))
}
