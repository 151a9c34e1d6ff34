//! The client's one way out. A machine asks for an [`Effect`], and the result comes back later as an [`Event`].

mod effects;
pub mod page;
pub mod server;
pub mod storage;
mod timers;

pub(crate) use effects::Io;
pub use effects::{DAY_MS, Effect, Event, Machine, Moment, Ticket};
pub(crate) use timers::{Backoff, Timer};
