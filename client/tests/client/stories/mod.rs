//! What players do and see, a file for each theme. `player.rs` and `games.rs` hold what the stories are told with.

mod addresses;
mod adoption;
mod celebrating;
mod counting;
mod devices;
mod files;
mod first_release;
mod fresh_start;
mod games;
mod guidance;
mod input;
mod lessons;
mod player;
mod playing;
mod refereed;
mod replays;
mod saving;
mod solver;
mod syncing;
mod timed;
