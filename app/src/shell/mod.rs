//! Carries out the client's effects in a browser, and feeds their results back. It decides nothing, and none of it
//! may run on the server.

pub mod browser;
pub mod files;
pub mod io;
mod local_storage;
mod runner;

pub use runner::{Program, Runner, run};

/// The games of whoever's page this is.
pub fn library() -> client::Library {
    let (owner, mut others) = (browser::owner(), local_storage::accounts());
    others.remove(&owner);
    client::Library::new(&owner, others.into_iter().collect())
}
