//! Every type that crosses a boundary, written once for both ends. `docs/api.md` gives the JSON.

pub mod challenge;
pub mod coach;
pub mod daily;
pub mod fact;
mod failure;
pub mod news;
mod puzzle_days;
pub mod referee;
pub mod settings;
pub mod spare_copy;
pub mod sync;
pub mod worker;

pub use failure::{Failure, code};
