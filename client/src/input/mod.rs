//! From pointers and keys to commands and moves.

mod aim;
mod cursor;
mod gesture;
mod hand;
mod keys;
mod marks;

pub use gesture::{Gesture, Pointer, Recogniser, Target, Touch};
pub use hand::Hand;
pub use keys::Key;
pub use marks::Marks;
