//! Accounts and saved games, on SQLite or PostgreSQL, with no HTTP.
//!
//! Each feature is a module of plain functions that holds its own SQL. A function that takes a [`Member`] needs a
//! signed-in player. Every `now` is milliseconds since 1970, from the caller's clock. The manual is
//! `docs/accounts.md`.

pub mod accounts;
mod database;
mod error;
mod export;
pub mod games;
mod hashing;
mod replay;
mod secret;
pub mod sessions;
pub mod settings;
pub mod sync;
mod throttle;
mod user_agent;

pub use database::{Database, DatabaseError};
pub use error::{Error, GameProblem, Result};
pub use export::export;
pub use secret::Secret;
pub use sessions::{Client, Member};

/// Deletes expired sessions and throttles, and says how many. Both are ignored once expired, so this only saves space.
pub async fn prune(db: &Database, now: u64) -> Result<u64> {
    Ok(sessions::prune(db, now).await? + throttle::prune(db, now).await?)
}
