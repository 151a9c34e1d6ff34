//! Tests of the built binary, over real sockets and databases, and two of its source.

mod cluster;
mod commands;
mod hosting;
mod http;
mod imports;
mod kills;
mod languages;
mod limits;
mod operating;
mod outages;
mod postgres;
mod strain;
mod support;
mod wording;

const BINARY: &str = env!("CARGO_BIN_EXE_spider");
