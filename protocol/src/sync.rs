//! One exchange between a member's browser and the server: changes go up, and other devices' come down.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::fact::Fact;
use crate::settings::Settings;

/// A request holds as many facts, too.
pub const MAX_GAMES_PER_REQUEST: usize = 100;
pub const MAX_OTHER_CURSORS: usize = 8;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Request {
    /// The id of the account that the browser believes its data belongs to.
    pub account: String,
    /// The last reply's cursor. Without one, everything comes down.
    #[serde(default)]
    pub since: Option<Cursor>,
    /// Those that the browser's other tabs were given. If the server has lost any of them, it answers with `reset`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_cursors: Vec<Cursor>,
    /// Attempts, left unparsed so that a bad one can be named.
    #[serde(default)]
    pub games: Vec<Box<RawValue>>,
    #[serde(default)]
    pub settings: Settings,
    #[serde(default)]
    pub facts: Vec<Fact>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reply {
    /// The next request's `since`.
    pub cursor: Cursor,
    /// Whether another page is waiting.
    pub more: bool,
    /// The server has lost changes, so the browser should upload all it has. This reply starts from the beginning.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub reset: bool,
    pub games: Vec<Box<RawValue>>,
    pub settings: Settings,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub facts: Vec<Fact>,
    /// With `more`, how many games the account holds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub all_games: Option<usize>,
}

/// A browser's place in an account's history, written as one number below 2^53.
///
/// A restored database gives out revisions that it gave before, to other changes. So a cursor also holds the
/// epoch in which its revision was written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u64", into = "u64")]
pub struct Cursor {
    pub epoch: u32,
    pub revision: u32,
}

impl From<u64> for Cursor {
    fn from(number: u64) -> Self {
        Self { epoch: (number >> u32::BITS) as u32, revision: number as u32 }
    }
}

impl From<Cursor> for u64 {
    fn from(cursor: Cursor) -> Self {
        Self::from(cursor.epoch) << u32::BITS | Self::from(cursor.revision)
    }
}
