//! What the table shows, as plain values. A view draws it, and knows no rule.

mod board;
mod compose;
mod controls;
mod counters;
mod outlook;
mod panel;
mod result;
mod study;
mod whole;

pub use board::{Board, Lane};
pub(crate) use compose::Parts;
pub use controls::Controls;
pub use counters::Counters;
pub use outlook::Outlook;
pub use panel::{Kind, Line, Panel};
pub(crate) use study::study;
pub use study::{Graph, Study};
pub use whole::Scene;

pub use crate::button::Button;
pub use crate::cards::{CardScene, Cards, MOST_CARDS, Mark, Position, Spot, still};
pub use crate::game::{Guide, Host};
pub use crate::voice::Notice;
