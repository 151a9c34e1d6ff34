//! A solver that sees every card, and a coach that sees only what the player does. The coach also gives chances, reviews
//! games, judges drills, grades deals and sets puzzles. Both play Classic and Timed, and neither reads a clock, so they answer alike
//! on every machine and in WASM.
//!
//! ```
//! use engine::{Deal, Game, Variant};
//! use solver::Verdict;
//!
//! let mut game = Game::new(Deal::numbered(Variant::default(), 123));
//! assert!(solver::advise(game.view()).is_some());
//!
//! let Verdict::Won(actions) = solver::solve(&game, 1_000_000, &|| false) else { panic!("no win found") };
//! for action in actions {
//!     game.play(action)?;
//! }
//! assert!(game.view().is_won());
//! # Ok::<(), engine::Refusal>(())
//! ```
#![warn(missing_docs)]

// Open to the tuning and training examples, and no part of the API.
#[doc(hidden)]
pub mod coach;
#[doc(hidden)]
pub mod search;

pub use coach::{Advice, Course, Grading, Judgement, Mistake, Puzzle};
pub use coach::{advise, chance, course, grade, judge, mistake, mistakes, plan, play_on, progress, puzzle, solution};
pub use search::{Verdict, shorten, solve, solve_on_threads};
