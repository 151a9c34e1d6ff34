//! How much of a member's account this browser has received.

use protocol::sync::Cursor;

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
    /// What IndexedDB has, once it has been read.
    stored: Option<Option<String>>,
    is_stale: bool,
    /// Sync has begun without the stored cursor, so it is too late to take that up.
    pub has_started_afresh: bool,
}

/// A cursor, and whether every game that the server lacks is marked as unsent.
type Stored = (Cursor, bool);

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
            (None, Some((cursor, true))) if !self.has_started_afresh => {
                self.cursor = Some(cursor);
                true
            }
            // Another tab's, which may have stored games for a server that has since been restored.
            (Some(_), Some((theirs, _))) => self.cursor.is_none_or(|ours| ours.epoch == theirs.epoch),
            _ => false,
        };
        if is_sound { Finding::Sound } else { Finding::Doubtful }
    }

    /// It goes along with every write of games, so that it never runs ahead of them.
    pub fn change(&self, is_whole: bool) -> Option<Change> {
        let was = self.stored.clone()?;
        let text = self.cursor.map(|cursor| json(&(cursor, is_whole))).or_else(|| was.clone());
        Some(Change { key: BOOKMARK.to_owned(), was, text })
    }

    pub fn written(&mut self, change: Change) {
        self.stored = Some(change.text);
    }
}
