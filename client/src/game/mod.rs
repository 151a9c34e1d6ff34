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

pub use lesson::Lesson;
pub use own::{Marks, Own};
pub use play::{Cover, Guide, Host, Play, Steering, Time};
pub use puzzle::{Puzzle, solved_days as solved_puzzle_days};
pub use refereed::Refereed;
pub use seat::Seat;
pub use syllabus::lessons;
