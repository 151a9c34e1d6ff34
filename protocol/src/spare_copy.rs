//! The copy of a guest's export that the server keeps for a browser that may evict its storage.

use serde::{Deserialize, Serialize};

/// Of a whole copy. Past it, the items that were touched longest ago are dropped.
pub const MAX_BYTES: usize = 1_000_000;
/// Of the texts in one request, and so of one item.
pub const MAX_REQUEST_BYTES: usize = 100_000;
pub const MAX_ITEMS_PER_REQUEST: usize = 100;
/// The name of the item that holds the settings. A game's is its id, and a fact's is `fact.` and its own name.
pub const SETTINGS: &str = "settings";

/// A game, a fact or the settings. The server doesn't read its text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub name: String,
    /// Changes when the item does.
    pub stamp: u32,
    pub touched_at: u64,
    pub text: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// The items, without their texts. `is_chosen` says that the player has turned the switch on themselves.
    List {
        is_chosen: bool,
    },
    Read,
    Put(Vec<Item>),
    Delete,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Reply {
    pub items: Vec<Item>,
    /// There is no room for an item that was last touched before this.
    pub kept_since: u64,
    /// The player deleted the copy, and this browser has since forgotten that.
    pub is_declined: bool,
}
