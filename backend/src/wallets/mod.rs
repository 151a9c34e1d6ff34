//! Keeping and moving chips, inside a caller's transaction.

mod transfer;
mod wallet;

pub use transfer::Kind;
pub(crate) use transfer::Transfer;
pub(crate) use wallet::{BANK, Wallet, open_wallet};
pub use wallet::{DAILY_TOP_UP, STARTING_GRANT};
