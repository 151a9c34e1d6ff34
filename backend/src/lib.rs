//! Accounts, saved games and competition, on SQLite or PostgreSQL, with no HTTP.
//!
//! Each feature is a module of plain functions that holds its own SQL. A function that takes a [`Member`] needs a
//! signed-in player. Every `now` is milliseconds since 1970, from the caller's clock. See
//! `docs/architecture.md`.
//!
//! No two modules import each other. In competition, `upkeep` and the public features stand on `settling`, and that on
//! the stores: `contests`, `glicko`, `wallets` and `weeks`.

pub mod accounts;
mod budget;
pub mod challenges;
pub mod chips;
mod contests;
pub mod daily;
mod database;
mod day;
pub mod disk;
mod error;
mod export;
mod facts;
mod fault;
pub mod games;
mod glicko;
mod hashing;
mod limits;
pub mod matches;
pub mod news;
mod queue;
mod ranking;
pub mod ratings;
pub mod referee;
mod replay;
mod secret;
pub mod sessions;
pub mod settings;
mod settling;
pub mod spare_copy;
mod submission;
pub mod sync;
mod thinking;
mod throttle;
pub mod tournaments;
mod upkeep;
mod user_agent;
mod wallets;
pub mod weekly;
mod weeks;

pub use budget::{Budget, Reservation, SMALL_BYTES};
pub use database::{Database, DatabaseError, back_up, restore};
pub use day::today;
pub use error::{EntryProblem, Error, GameProblem, Result};
pub use export::export;
pub use jiff::civil::Date;
pub use limits::MAX_ENTRY_BYTES;
pub use queue::Turn;
pub use ranking::{Headway, Ranking, TOP};
pub use secret::Secret;
pub use sessions::{Client, Member};
pub use submission::FormKey;
pub use upkeep::upkeep;

/// Deletes expired sessions, throttles, receipts, challenges and spare copies, and says how many. It also finishes any
/// deletion of an account that was cut short.
pub async fn prune(db: &Database, now: u64) -> Result<u64> {
    accounts::finish_deletions(db).await?;
    let of_accounts =
        sessions::prune(db, now).await? + throttle::prune(db, now).await? + submission::prune(db, now).await?;
    Ok(of_accounts + challenges::prune(db, now).await? + spare_copy::prune(db, now).await?)
}
