//! The coach, and all that is built on it. `docs/solver.md` describes how it works and how well it plays.

mod advice;
mod census;
mod column;
mod course;
mod flaw;
mod forecast;
mod grade;
mod guess;
mod learned;
mod mistake;
mod plan;
mod puzzle;
mod reason;
mod search;
mod table;
mod value;
mod weights;

pub use advice::{Advice, advise, plan, play_on};
pub use course::{Course, course};
pub use forecast::chance;
pub use grade::{Grading, grade};
pub use mistake::{Mistake, mistake};
pub use puzzle::{Puzzle, puzzle};
