//! The bounds that a refusal quotes. They stand apart so that an error can name them without importing the features
//! that enforce them.

use std::ops::RangeInclusive;

/// In characters.
pub const USERNAME_LENGTH: RangeInclusive<usize> = 2..=32;
/// On one letter of a username. Burmese needs this many.
pub const MAX_MARKS: usize = 5;
/// In characters.
pub const PASSWORD_LENGTH: RangeInclusive<usize> = 8..=256;

pub const MAX_GAME_BYTES: usize = 2_000_000;
pub const MAX_GAMES_PER_ACCOUNT: i64 = 100_000;
pub const MAX_BYTES_PER_ACCOUNT: i64 = 200_000_000;

pub const MAX_SETTINGS: usize = 64;
pub const MAX_SETTING_NAME_BYTES: usize = 40;
pub const MAX_SETTING_VALUE_BYTES: usize = 256;

/// The most matches that one member may have waiting for a second player.
pub const MAX_WAITING: i64 = 20;

/// The most tournaments that one member may have open.
pub const MAX_OPEN: i64 = 3;
/// In characters.
pub const TOURNAMENT_NAME_LENGTH: RangeInclusive<usize> = 3..=60;
/// A tournament's, in seconds.
pub const TIME_LIMIT: RangeInclusive<u32> = 60..=1800;
/// From a tournament's creation to its closing.
pub const OPEN_MINUTES: RangeInclusive<u64> = 1..=7 * 24 * 60;
/// A tournament's, in chips.
pub const FEE: RangeInclusive<u64> = 0..=1000;

pub const MAX_CHALLENGE_ENTRIES: u32 = 1_000;
/// Of an attempt that is entered in a challenge.
pub const MAX_ENTRY_BYTES: usize = 100_000;
