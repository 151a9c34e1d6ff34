//! Carries out the client's effects in a browser, and feeds their results back. It decides nothing.

pub mod browser;
pub mod files;
mod indexed_db;
mod local_storage;
mod runner;
mod worker;

pub use runner::Client;

/// The games of whoever's page this is.
pub fn player_data() -> client::PlayerData {
    let (owner, mut others) = (browser::owner(), local_storage::accounts());
    others.retain(|other| *other != owner);
    client::PlayerData::new(&owner, others)
}
