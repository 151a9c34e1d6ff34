//! What the client asks of the browser's storage. `docs/formats.md` lists the keys.

use std::collections::BTreeMap;
use std::ops::Range;

/// One of the two places in which a browser keeps text by key, apart for each owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Store {
    /// It answers at once and tells other tabs of each change, but is small, and slow to reach the disk.
    LocalStorage,
    /// It is large, and writes all or nothing, straight to the disk.
    IndexedDb,
}

/// The owner of whatever is played while signed out. Any other owner is an account's id.
pub const GUEST: &str = "guest";

#[derive(Clone, Debug, PartialEq)]
pub enum Operation {
    /// Finds the keys in a range. IndexedDB gives only the first so many, and localStorage all of them.
    List(Range<String>, usize),
    /// Finds those of these keys that are there.
    Read(Vec<String>),
    /// Makes the changes in order, unless any of them is stale.
    Write(Vec<Change>),
    /// Removes the keys in a range, whatever they hold.
    Clear(Range<String>),
}

/// Every key that starts with this.
pub fn keys_under(prefix: &str) -> Range<String> {
    prefix.to_owned()..format!("{prefix}~")
}

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub key: String,
    /// What the key held when it was last read. If it now holds anything else, another tab has been here.
    pub was: Option<String>,
    /// Nothing removes the key.
    pub text: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Done(Found),
    /// Another tab has changed one of the keys, so nothing was written.
    Stale,
    /// Storage is blocked, full or out of order. This says nothing of what it holds.
    Failed,
    /// The owner has signed out in another tab, so nothing more of theirs may be left here.
    SignedOut,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Found {
    /// By key.
    pub texts: BTreeMap<String, String>,
    /// A listing stopped short of the end of its range.
    pub has_more: bool,
}

impl Found {
    pub(crate) fn get(&self, key: &str) -> Option<String> {
        self.texts.get(key).cloned()
    }

    /// What is still to be listed of the range that this was found in.
    pub(crate) fn rest_of(&self, range: &Range<String>) -> Option<Range<String>> {
        let (last, _) = self.texts.last_key_value().filter(|_| self.has_more)?;
        Some(format!("{last} ")..range.end.clone())
    }
}

/// A change that keeps a text which can't be read, under a key of its own.
pub(crate) fn set_aside(key: &str, text: &str, unique: u64) -> Change {
    Change { key: format!("unreadable.{key}.{unique}"), was: None, text: Some(text.to_owned()) }
}

pub(crate) fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}
