//! The table in a browser: starts the client, passes it what the player does, and draws its scenes.

mod buttons;
mod cues;
mod dialogs;
mod focus;
mod graph;
mod inbox;
mod keys;
mod measure;
mod pointer;
mod program;
mod regions;
mod settings;
mod start;

pub use start::start_table;
