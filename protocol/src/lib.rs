//! Every type that crosses a boundary, written once for both ends. `docs/api.md` gives the JSON.
//!
//! A page of an earlier release may still be open, so a field is only ever added, with a default.

pub mod challenge;
pub mod coach;
mod failure;
mod puzzle_days;
pub mod referee;
pub mod settings;
pub mod sync;
pub mod worker;

pub use failure::{Code, Failure};
