//! Everything that Spider says to a player.
//!
//! A message is declared once, as an entry of each file in `catalogues/`. Code names it with [`message!`], which gives a
//! [`Message`] in no language yet, or with [`tr!`], which gives its words. A wrong id or argument doesn't compile.
//!
//! A sentence with a link or a player's name in it is still one message. Square brackets mark the place, as in
//! `"Locked out? [Use your recovery code]"` and `"Hosted by []."`, and the page fills the marks in order.
//!
//! ```
//! use engine::{Mode, Variant};
//! use words::{Words, tr};
//!
//! assert_eq!(tr!(StatsMoves, moves = 3), "3 moves");
//! assert_eq!(Variant::new(Mode::Classic, 2)?.words(), "Classic, 2 suits");
//! # Ok::<(), engine::DealError>(())
//! ```
//!
//! ```compile_fail
//! words::tr!(StatsMoves, games = 3);
//! ```

pub mod calendar;
mod causes;
mod coach;
mod fluent;
mod joining;
mod language;
mod message;
mod nouns;
mod reading;
mod settings;

pub use coach::{drill_goal, kind_and_habit};
pub use fluent::load_catalogue;
pub use joining::{alternatives, list, sentence, sentences};
pub use language::Language;
pub use message::{Message, Words};
pub use nouns::{Duration, NO_FIGURE, Rank, Suits, score_of};

/// A type for each entry of the catalogue, named after its id, with its arguments as fields.
#[doc(hidden)]
pub mod entries {
    use crate::{Message, Words};

    include!(concat!(env!("OUT_DIR"), "/entries.rs"));
}

/// An entry of the catalogue: `message!(TableStepOf, step, last = 8)` is `table-step-of`, with its `$step` and `$last`.
#[macro_export]
macro_rules! message {
    ($entry:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::entries::$entry { $($name: &$crate::message!(@ $name $($value)?)),* }.message()
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

/// The words of a [`message!`], in the [`Language`] that is being spoken.
#[macro_export]
macro_rules! tr {
    ($($message:tt)*) => { $crate::Words::words(&$crate::message!($($message)*)) };
}
