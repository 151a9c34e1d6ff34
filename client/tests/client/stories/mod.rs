//! What players do and see, a file for each theme. `player.rs` and `games.rs` hold what the stories are told with.

mod addresses;
mod adoption;
mod celebrating;
mod challenges;
mod coaching;
mod counting;
mod daily;
mod devices;
mod files;
mod first_release;
mod fresh_start;
mod games;
mod guidance;
mod input;
mod lessons;
mod no_undo;
mod player;
mod playing;
mod puzzles;
mod refereed;
mod replays;
mod reviews;
mod saving;
mod solver;
mod syncing;
mod timed;
