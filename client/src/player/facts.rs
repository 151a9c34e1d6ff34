//! The name of each kind of [`Fact`]. To add a kind, name it here and give it to `Saves::set_fact`: it is then stored,
//! synced, taken in at sign-up, exported and cleared with the games.

use engine::Variant;
use protocol::challenge::Id;
use protocol::fact::Fact;

/// Each table at `/solve`. The latest is the one on show.
pub const SOLVE_TABLES: &str = "solve.";
pub const LESSONS: &str = "lesson.";
pub const CHALLENGES: &str = "challenge.";
pub const SOLVED_PUZZLES: &str = "puzzle.solved.";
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

/// Its link has been opened. The value is its invitation.
pub fn challenge(id: &Id) -> String {
    format!("{CHALLENGES}{}", id.as_str())
}

/// Whether it is of no interest without a game of its deal.
pub fn is_about_a_deal(fact: &Fact) -> bool {
    [HELP, CHALLENGES].iter().any(|prefix| fact.name.starts_with(prefix))
}
