//! Everything that Spider says to a player.
//!
//! Code never holds a sentence. It holds a `Message`: an enum that says what is meant, with its arguments. `phrasing/`
//! chooses the entry of the catalogue for it, and each file in `catalogues/` words that entry in one language. Nothing
//! reads words back.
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
#[cfg_attr(target_arch = "wasm32", path = "in_browser.rs")]
mod fluent;
mod label;
#[cfg(not(target_arch = "wasm32"))]
mod language;
pub mod lesson;
pub mod menus;
mod phrasing;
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

pub use fluent::Phrase;
pub use label::{Label, Pile};
#[cfg(not(target_arch = "wasm32"))]
pub use language::Language;
pub use phrasing::joining::sentences;

/// A type for each entry of the catalogue, named after its id, with its arguments as fields. See [`say`].
#[doc(hidden)]
pub mod entries {
    use crate::{Phrase, Words};

    include!(concat!(env!("OUT_DIR"), "/entries.rs"));
}

/// An entry of the catalogue: `say!(TableStepOf, step, last = 8)` is `table-step-of`, with its `$step` and `$last`.
#[macro_export]
macro_rules! say {
    ($entry:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::entries::$entry { $($name: &$crate::say!(@ $name $($value)?)),* }.say()
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

/// A message, one of the game's nouns, a number or plain text.
pub trait Words {
    /// What there is to say, in no language yet.
    fn phrase(&self) -> Phrase;

    /// In the page's language, or on the server the [`Language`] that is being spoken.
    fn words(&self) -> String {
        self.phrase().worded()
    }
}

/// A length of time in milliseconds, as a clock shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duration(pub u64);
