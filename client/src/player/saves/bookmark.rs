//! How much of a member's account this browser has received.

use protocol::sync::{Cursor, MAX_OTHER_CURSORS};
use serde::{Deserialize, Serialize};

use super::keys::BOOKMARK;
use crate::io::storage::{Change, json};

/// What reading the stored bookmark has shown.
#[derive(PartialEq)]
pub enum Finding {
    Sound,
    /// The server may lack games that no store marks as unsent, or the stores may lack games that the cursor has passed.
    Doubtful,
}

#[derive(Default)]
pub struct Bookmark {
    pub cursor: Option<Cursor>,
    /// Other tabs' cursors, which vouch for games that ours may not, until the server has checked them.
    unchecked: Vec<Cursor>,
    /// Those that the server has answered with a reset.
    void: Vec<Cursor>,
    /// What IndexedDB has, once it has been read.
    stored: Option<Option<String>>,
    is_stale: bool,
    /// Sync has begun without the stored cursor, so it is too late to take that up.
    pub has_started_afresh: bool,
}

/// A cursor; whether every game that the server lacks is marked as unsent; and the cursors that are still to be checked.
#[derive(Serialize, Deserialize)]
struct Stored(Cursor, bool, #[serde(default, skip_serializing_if = "Vec::is_empty")] Vec<Cursor>);

impl Bookmark {
    pub fn is_read(&self) -> bool {
        self.stored.is_some() && !self.is_stale
    }

    pub fn forget(&mut self) {
        self.is_stale = true;
    }

    pub fn read(&mut self, text: Option<String>) -> Finding {
        let found = text.as_ref().and_then(|text| serde_json::from_str::<Stored>(text).ok());
        self.is_stale = false;
        let is_sound = match (self.stored.replace(text.clone()), found) {
            (Some(before), _) if before == text => true,
            (None, Some(Stored(cursor, true, others))) if !self.has_started_afresh => {
                (self.cursor, self.unchecked) = (Some(cursor), others);
                true
            }
            (Some(_), Some(Stored(theirs, _, others))) => {
                for cursor in others.into_iter().chain([theirs]) {
                    let is_known =
                        self.cursor.iter().chain(&self.unchecked).chain(&self.void).any(|&known| known == cursor);
                    self.unchecked.extend((!is_known).then_some(cursor));
                }
                true
            }
            _ => false,
        };
        if is_sound { Finding::Sound } else { Finding::Doubtful }
    }

    /// As many as one request takes.
    pub fn unchecked(&self) -> &[Cursor] {
        &self.unchecked[..self.unchecked.len().min(MAX_OTHER_CURSORS)]
    }

    pub fn note_checked(&mut self, cursors: &[Cursor], is_void: bool) {
        self.unchecked.retain(|cursor| !cursors.contains(cursor));
        self.void.extend(cursors.iter().filter(|_| is_void));
    }

    /// It goes along with every write of games, so that it never runs ahead of them.
    pub fn change(&self, is_whole: bool) -> Option<Change> {
        let was = self.stored.clone()?;
        // Until what was lost is marked, any tab that takes over has to learn of the reset too.
        let others = self.unchecked.iter().chain(self.void.iter().filter(|_| !is_whole)).copied().collect();
        let text = self.cursor.map(|cursor| json(&Stored(cursor, is_whole, others))).or_else(|| was.clone());
        Some(Change { key: BOOKMARK.to_owned(), was, text })
    }

    pub fn written(&mut self, change: Change) {
        self.stored = Some(change.text);
    }
}
