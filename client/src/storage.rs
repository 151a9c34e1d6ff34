//! What the client asks of the browser's storage. `docs/formats.md` lists the keys.

/// One of the two places in which a browser keeps text by key, apart for each owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// localStorage. It answers at once and tells other tabs of each change, but is small, and slow to reach the disk.
    Near,
    /// IndexedDB. It is large, and writes all or nothing, straight to the disk.
    Far,
}

/// The owner of whatever is played while signed out. Any other owner is an account's id.
pub const GUEST: &str = "guest";

#[derive(Clone, Debug, PartialEq)]
pub enum Operation {
    /// Finds every key that starts with this.
    List(&'static str),
    /// Finds those of these keys that are there.
    Read(Vec<String>),
    /// Makes the changes in order, unless any of them is stale.
    Write(Vec<Change>),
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

/// Keys with their texts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Found(pub Vec<(String, String)>);

impl Found {
    pub(crate) fn get(&self, key: &str) -> Option<String> {
        self.0.iter().find(|(found, _)| found == key).map(|(_, text)| text.clone())
    }
}

/// A change that keeps a text which can't be read, under a key of its own.
pub(crate) fn set_aside(key: &str, text: &str, unique: u64) -> Change {
    Change { key: format!("unreadable.{key}.{unique}"), was: None, text: Some(text.to_owned()) }
}

pub(crate) fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}
