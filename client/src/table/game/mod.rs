//! The game on the table: this browser's own, a referee's, a lesson or a puzzle.

mod clock;
mod current;
mod lesson;
mod own;
mod playable;
mod puzzle;
mod referee_link;
mod refereed;
mod syllabus;
mod ticker;

pub use current::{CurrentGame, Rejection};
pub use lesson::Lesson;
pub use own::Own;
pub use playable::{Cover, GameKind, Guide, Navigation, Playable, Time};
pub use puzzle::{Puzzle, solved_days as solved_puzzle_days};
pub use refereed::Refereed;
pub use syllabus::lessons;
