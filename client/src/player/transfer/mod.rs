//! Carries games, facts and settings between browsers as a file. An account's export can be imported too.

mod copying;
mod export;
mod import;
mod json_stream;

pub use export::Export;
pub use import::Import;
