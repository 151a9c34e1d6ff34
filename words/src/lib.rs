//! Everything that Spider says to a player.
//!
//! Code never holds a sentence. It holds a `Message`: an enum that says what is meant, with its arguments. The
//! catalogue, in `english/`, turns a message into words, and nothing reads them back. Each part of the site has a
//! `Message` of its own, so that a WASM module carries only the words that it can say.
//!
//! A sentence with a link or a player's name in it is still one message. Square brackets mark the place, as in
//! `"Locked out? [Use your recovery code]"` and `"Hosted by []."`, and the page fills the marks in order.
//!
//! ```
//! use engine::{Mode, Variant};
//! use words::Words;
//!
//! assert_eq!(Variant::new(Mode::Classic, 2)?.words(), "Classic, 2 suits");
//! # Ok::<(), engine::DealError>(())
//! ```

pub mod account;
pub mod calendar;
pub mod challenge;
pub mod compete;
pub mod daily;
mod english;
mod label;
pub mod lesson;
pub mod menus;
pub mod puzzle;
pub mod record;
pub mod review;
pub mod rules;
pub mod saving;
pub mod site;
pub mod solving;
pub mod speech;
pub mod stats;
pub mod table;
pub mod transfer;

pub use label::{Label, Pile};

/// A message, or one of the game's nouns.
pub trait Words {
    /// What the catalogue says for it.
    fn words(&self) -> String;
}

/// A length of time in milliseconds, as a clock shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duration(pub u64);
