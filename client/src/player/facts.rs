//! The name of each kind of [`Fact`]. To add a kind, name it here and give it to `Saves::set_fact`: it is then stored,
//! synced, taken in at sign-up, exported and cleared with the games.

use engine::{AttemptId, Variant};
use protocol::challenge::Id;
use protocol::fact::Fact;

/// Each table at `/solve`. The latest is the one on show.
pub const SOLVE_TABLES: &str = "solve.";
pub const LESSONS: &str = "lesson.";
pub const CHALLENGES: &str = "challenge.";
pub const SOLVED_PUZZLES: &str = "puzzle.solved.";
pub const DRILLS: &str = "drill.";
const REVIEWS: &str = "review.";
const HELP: &str = "help.";

/// What a player has been told about a deal.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum HelpKind {
    /// Its advice, its plan, its review or the chance.
    Coach,
    /// Whether a position can be won.
    Answer,
    /// A winning move, or all of them.
    Solution,
}

/// Its time is when that help was last seen.
pub fn help(variant: Variant, deal: impl std::fmt::Display, kind: HelpKind) -> String {
    format!("{HELP}{}.{}.{deal}.{kind}", variant.mode(), variant.suits())
}

/// Lessons count from 1.
pub fn lesson_done(number: usize) -> String {
    format!("{LESSONS}{number}")
}

/// A daily puzzle was solved on its own date, with its solution unseen.
pub fn puzzle_solved(number: u32) -> String {
    format!("{SOLVED_PUZZLES}{number}")
}

pub fn puzzle_shown(number: u32) -> String {
    format!("puzzle.shown.{number}")
}

/// The value is the game's `Report`, as JSON.
pub fn review(game: AttemptId) -> String {
    format!("{REVIEWS}{game}")
}

/// A drill was tried on this date, in days since 1970.
pub fn drill_tried(drill: impl std::fmt::Display, day: u32, is_solved: bool) -> String {
    format!("{DRILLS}{drill}.{day}.{}", if is_solved { "solved" } else { "failed" })
}

/// Its link has been opened. The value is its invitation.
pub fn challenge(id: &Id) -> String {
    format!("{CHALLENGES}{}", id.as_str())
}

/// Whether it is of no interest without a game of its deal.
pub fn is_about_a_deal(fact: &Fact) -> bool {
    [HELP, CHALLENGES, REVIEWS, DRILLS].iter().any(|prefix| fact.name.starts_with(prefix))
}
