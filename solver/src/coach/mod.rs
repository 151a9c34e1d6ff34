//! The coach, and all that is built on it. `docs/solver.md` describes how it works and how well it plays.

mod advice;
mod appraisal;
mod census;
pub mod column;
mod course;
mod drill;
mod flaw;
mod forecast;
mod grade;
pub mod guess;
pub mod learned;
mod mistake;
pub mod plan;
mod position;
mod puzzle;
mod ranks;
mod reason;
mod search;
mod turn;
mod value;
pub mod weights;

pub use advice::{Advice, advise, plan, play_on, progress};
pub use course::{Course, course};
pub use drill::{Judgement, judge, solution};
pub use forecast::chance;
pub use grade::{Grading, grade};
pub use mistake::{Mistake, mistake, mistakes};
pub use puzzle::{Puzzle, puzzle};
