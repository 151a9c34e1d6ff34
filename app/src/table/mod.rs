//! The table, which plays both games. `island.rs` has the whole; each other component draws one piece of the scene.

mod arrow;
mod board;
mod button;
pub mod card;
mod controls;
mod counters;
mod dialogs;
mod effects;
mod focus;
mod guide;
mod install;
mod island;
mod keys;
mod later;
mod measure;
mod notice;
mod outlook;
#[cfg(feature = "ssr")]
pub mod page;
mod panel;
mod pointer;
#[cfg(feature = "ssr")]
mod pool;
mod setup;
mod state;
mod streak;
mod study;

#[cfg(feature = "ssr")]
pub use setup::Drawn;
