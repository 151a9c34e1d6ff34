//! The chance of winning from the end of a plan, as a small network has learned it from self-play.

mod cards;
pub mod digest;
pub mod inputs;
pub mod judge;
pub mod network;
pub mod survey;
