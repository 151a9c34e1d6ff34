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

pub use board::{Board, Column};
pub use controls::Controls;
pub use counters::Counters;
pub use outlook::Outlook;
pub use panel::{Kind, Line, Panel};
pub use study::{Graph, Study};
pub use whole::Scene;

pub use crate::table::board::cards::{CardScene, Cards, Index, MOST_CARDS, Mark, Position, Spot, still};
pub use crate::table::button::Button;
pub use crate::table::game::{DayList, GameKind, Guide, Listed};
pub use crate::table::messages::Notice;
