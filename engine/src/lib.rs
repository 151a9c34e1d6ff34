//! The rules of Classic and Timed Spider Solitaire, with no I/O, clock or UI.
//!
//! ```
//! use engine::{Action, Deal, Game, Mode, Variant};
//!
//! let mut game = Game::new(Deal::numbered(Variant::new(Mode::Classic, 2)?, 123));
//! let hint = game.view().hints()[0];
//! game.play(hint.action)?;
//! assert_eq!(game.score(), 499);
//!
//! game.play(Action::Undo)?;
//! assert_eq!(Game::from_record(&game.to_record())?.score(), 500);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Deal`] starts a [`Game`], which shows a [`View`]: only what the player may see. An [`Attempt`] is a game as it
//! is stored and synced, and [`Statistics`] are derived from the [`Summary`] of each attempt.
//!
//! A [`Sketch`] is a table copied from elsewhere, whose cards needn't all be known.
//!
//! Columns and piles count from 0 in code, and from 1 in text.
#![warn(missing_docs)]

mod action;
mod aim;
mod attempt;
mod card;
mod deal;
mod finish;
mod game;
mod goal;
mod grade;
mod hint;
mod position;
mod progress;
mod rationale;
mod record;
mod refusal;
mod rules;
mod shape;
mod sketch;
mod statistics;
mod summary;
mod tap;
mod view;

pub use action::{Action, BadAction, Move};
pub use aim::{Aim, Gain};
pub use attempt::{Attempt, AttemptError, AttemptId, Device, Help, Origin, Waypoint};
pub use card::{BadCard, Card, Suit};
pub use deal::{Deal, DealError};
pub use game::Game;
pub use goal::Goal;
pub use grade::Grade;
pub use hint::{Hint, Reason};
pub use progress::{Progress, Tally};
pub use rationale::{Flaw, Merit, Purpose, Rationale};
pub use record::{ReadError, RecordError, Remark, Slip};
pub use refusal::Refusal;
pub use rules::{Mode, Variant};
pub use sketch::{Sketch, SketchError, Stack};
pub use statistics::{Category, Form, Statistics};
pub use summary::{Outcome, Summary, entry};
pub use view::{Face, Slot, View};
