//! Tests of the built binary, over real sockets and databases.

mod cluster;
mod commands;
mod http;
mod operating;
mod support;

const BINARY: &str = env!("CARGO_BIN_EXE_spider");
