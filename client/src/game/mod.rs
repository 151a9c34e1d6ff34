//! The game on the table: this browser's own, or a referee's.

mod clock;
mod link;
mod own;
mod play;
mod refereed;
mod seat;
mod ticker;

pub use own::Own;
pub use play::{Cover, Play, Time};
pub use refereed::Refereed;
pub use seat::Seat;
