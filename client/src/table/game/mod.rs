//! The game on the table: this browser's own, a referee's, a lesson, a puzzle or a drill.

mod clock;
mod current;
mod day_list;
mod drill;
mod lesson;
mod own;
mod playable;
mod puzzle;
mod referee_link;
mod refereed;
mod syllabus;
mod ticker;

pub use current::{CurrentGame, Rejection};
pub use day_list::{DayList, Listed, puzzles_of_day, solved_days as solved_puzzle_days};
pub use drill::{Drill, FROM_REVIEW};
pub use lesson::Lesson;
pub use own::Own;
pub use playable::{Cover, GameKind, Guide, Navigation, Playable, Time, Unset};
pub use puzzle::Puzzle;
pub use refereed::Refereed;
pub use syllabus::lessons;
