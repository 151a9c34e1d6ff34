//! A player's games, facts and settings: in this browser's storage, in their account, in challenges and in files.

pub(crate) mod account;
pub mod challenge;
mod data;
pub(crate) mod drills;
pub(crate) mod facts;
pub(crate) mod help_seen;
pub(crate) mod reviews;
pub(crate) mod saves;
mod spare_copy;
pub(crate) mod transfer;

pub use account::Offer;
pub use data::{PlayerData, SaveStatus, SyncState};
