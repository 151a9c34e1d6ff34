//! The server under measurement.

use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::support::{Server, sqlite};

pub fn binary() -> PathBuf {
    let built = || std::env::current_exe().unwrap().parent().unwrap().with_file_name("spider");
    std::env::var_os("SPIDER_BINARY").map_or_else(built, PathBuf::from)
}

/// The URL of a new SQLite file, which lasts as long as the folder.
pub fn new_file() -> (String, TempDir) {
    let folder = TempDir::new().unwrap();
    (sqlite(&folder.path().join("spider.db")), folder)
}

pub fn start(database: &str) -> Server {
    Server::start(binary(), database, &["--behind-proxy"])
}

/// With 1 GB of address space, past which it would abort.
pub fn start_capped(database: &str) -> Server {
    let mut command = Command::new("prlimit");
    command.arg("--as=1000000000").arg(binary()).args(["serve", "--addr", "127.0.0.1:0", "--behind-proxy"]);
    Server::run(command.args(["--database", database, "--log", "error"]))
}
