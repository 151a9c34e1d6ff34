//! What `/solve` shows, as plain values.

mod entering;
mod following;
mod keys;
mod values;

pub use entering::entering;
pub use following::following;
pub use keys::fresh_starts;
pub use values::{Button, Cell, Look, Mark, Scene, Step};
