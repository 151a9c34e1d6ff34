//! Tests of the built binary, over real sockets and databases, and one of how its source is layered.

mod cluster;
mod commands;
mod http;
mod imports;
mod kills;
mod limits;
mod operating;
mod outages;
mod postgres;
mod strain;
mod support;

const BINARY: &str = env!("CARGO_BIN_EXE_spider");
