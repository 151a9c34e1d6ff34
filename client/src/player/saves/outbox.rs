//! The saves as sync sees them.

use std::cmp::Reverse;

use protocol::sync::Cursor;

use super::contents::Contents;
use super::index::Need;
use super::item::Item;
use super::loaded::{Loaded, Sent};

pub struct Outbox<'a>(pub(super) &'a mut Contents);

impl Outbox<'_> {
    /// An answer to a request of an earlier era is to be ignored.
    pub fn era(&self) -> u32 {
        self.0.era
    }

    pub fn cursor(&self) -> Option<Cursor> {
        self.0.bookmark.cursor
    }

    /// Other tabs', which the server has yet to check.
    pub fn other_cursors(&self) -> Vec<Cursor> {
        self.0.bookmark.unchecked().to_vec()
    }

    /// The items that can be sent now. The latest come first, so that play never waits behind an import.
    pub fn unsent(&self) -> Vec<&Loaded> {
        let mut unsent: Vec<_> =
            self.0.loaded.values().filter(|loaded| loaded.is_unsent() && loaded.item().is_some()).collect();
        unsent.sort_by_cached_key(|loaded| Reverse(loaded.item().map_or(0, Item::touched_at)));
        unsent
    }

    /// Whether there are items that the server must be asked about.
    pub fn has_doubts(&self) -> bool {
        self.0.index.has_doubts()
    }

    /// Whether [`Outbox::unsent`] is sure to list everything that the server lacks.
    pub fn is_whole(&self) -> bool {
        self.0.is_all_marked() && self.0.is_all_read()
    }

    pub fn acknowledge(&mut self, sent: Sent) {
        self.0.acknowledge(sent);
    }

    /// It is marked as unsent, and so no longer in doubt.
    pub fn send_again(&mut self, sent: &Sent) {
        self.0.index.set_doubted(&sent.item.key(), false);
        self.0.index.add_need(sent.item.key(), Need::Send);
    }

    pub fn receive(&mut self, item: Item) {
        self.0.receive(item);
    }

    /// Notes how far the server's answers have come, and whether that is all.
    pub fn reach(&mut self, cursor: Cursor, is_end: bool) {
        self.0.reach(cursor, is_end);
    }

    /// The server has everything that these cursors stand for.
    pub fn confirm(&mut self, cursors: &[Cursor]) {
        self.0.bookmark.note_checked(cursors, false);
    }

    /// The server has lost changes that one of these cursors stands for.
    pub fn doubt(&mut self, cursors: &[Cursor]) {
        self.0.bookmark.note_checked(cursors, true);
        self.0.doubt();
    }
}
