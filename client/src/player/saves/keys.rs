//! Where each store keeps an item.

use std::ops::Range;

use super::item::Key;
use crate::io::storage::{Store, keys_under};

/// Begins each key of IndexedDB that is read when a page opens, which is all but the games' own.
pub const INDEX: &str = "index.";
/// The first of those, so that no listing reads a cursor that is ahead of what it finds afterwards.
pub const BOOKMARK: &str = "index.bookmark";

/// In IndexedDB a game's key is its id, whose digits come before `g`.
pub fn game_keys() -> Range<String> {
    String::new().."g".to_owned()
}

pub fn fact_keys() -> Range<String> {
    keys_under(&Part::Item.key(Store::IndexedDb, &Key::Fact(String::new())))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    /// Present while the server may lack some of the item.
    Unsent,
    Item,
    /// Only a game has one.
    Summary,
}

impl Part {
    /// In the order of writing: localStorage can fail halfway, and an item mustn't be there without its mark.
    pub const ALL: [Self; 3] = [Self::Unsent, Self::Item, Self::Summary];

    pub fn key(self, store: Store, key: &Key) -> String {
        let index = if store == Store::IndexedDb { INDEX } else { "" };
        match (self, key, store) {
            (Self::Unsent, ..) => format!("{index}unsent.{key}"),
            (Self::Summary, ..) => format!("{index}summary.{key}"),
            (Self::Item, Key::Fact(_), _) => format!("{index}{key}"),
            (Self::Item, Key::Game(_), Store::LocalStorage) => format!("game.{key}"),
            (Self::Item, Key::Game(_), Store::IndexedDb) => key.to_string(),
        }
    }

    /// What a stored key holds, if that is a part of an item.
    pub fn of(key: &str) -> Option<(Self, Key)> {
        let key = key.strip_prefix(INDEX).unwrap_or(key);
        let prefixes =
            [("unsent.", Self::Unsent), ("summary.", Self::Summary), ("game.", Self::Item), ("", Self::Item)];
        prefixes.into_iter().find_map(|(prefix, part)| Some((part, Key::read(key.strip_prefix(prefix)?)?)))
    }
}
