//! Carries out the client's effects in a browser, and feeds their results back. It decides nothing, and none of it
//! may run on the server.

pub mod browser;
pub mod io;
mod near;
mod runner;

pub use runner::{Program, Runner, run};
