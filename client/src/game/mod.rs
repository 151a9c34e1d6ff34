//! The game on the table: this browser's own, a referee's, a lesson or a puzzle.

mod clock;
mod lesson;
mod link;
mod own;
mod play;
mod puzzle;
mod refereed;
mod seat;
mod syllabus;
mod ticker;

pub use lesson::{LEARNED, Lesson};
pub use own::Own;
pub use play::{Cover, Guide, Host, Play, Steering, Time};
pub use puzzle::Puzzle;
pub use refereed::Refereed;
pub use seat::Seat;
pub use syllabus::lessons;
