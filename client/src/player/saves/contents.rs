//! What this page knows of one owner's items, whichever store they are in.

use std::collections::{BTreeMap, BinaryHeap};
use std::ops::Range;

use engine::Summary;
use protocol::sync::Cursor;

use super::bookmark::Bookmark;
use super::index::{Index, Need};
use super::item::{Item, Key};
use super::keys::{INDEX, Part};
use super::loaded::{Loaded, Sent};
use super::notes::Notes;
use crate::io::storage::{Store, keys_under, set_aside};

/// How many of the games last touched stay in localStorage.
const RECENT: usize = 12;
/// How many items are worked on at once. It bounds the memory in use, and the length of a task.
pub const BATCH: usize = 100;

pub struct Contents {
    pub is_member: bool,
    pub loaded: BTreeMap<Key, Loaded>,
    pub index: Index,
    pub notes: Notes,
    pub bookmark: Bookmark,
    /// By store: the keys that have yet to be listed.
    pub unlisted: [Option<Range<String>>; 2],
    /// By store: whatever the listing under way finds may be missing from the server.
    pub doubts_listing: [bool; 2],
    /// Goes up at each doubt, which voids the answers to requests that were sent before it.
    pub era: u32,
    pub has_found_damage: bool,
    /// Damage has had this page fetch the whole account, which once is enough.
    pub has_refetched: bool,
}

fn all_keys() -> [Option<Range<String>>; 2] {
    [Some(keys_under("")), Some(keys_under(INDEX))]
}

impl Contents {
    pub fn new(is_member: bool) -> Self {
        let (loaded, index, notes, bookmark, doubts_listing) = Default::default();
        let (unlisted, has_found_damage, has_refetched) = (all_keys(), false, false);
        Self {
            is_member,
            loaded,
            index,
            notes,
            bookmark,
            unlisted,
            doubts_listing,
            era: 0,
            has_found_damage,
            has_refetched,
        }
    }

    /// Keeps an item in memory, from where it is read, merged and written back as need be.
    pub fn load(&mut self, key: &Key) -> &mut Loaded {
        let summary = || if let Key::Game(id) = key { self.index.summary(*id) } else { None };
        self.loaded.entry(key.clone()).or_insert_with(|| Loaded::new(key.clone(), summary()))
    }

    /// Merges in a copy, and says whether that changed anything. One that can't be merged is set aside.
    pub fn merge(&mut self, item: &Item) -> bool {
        let key = item.key();
        let has_changed = self.load(&key).merge(item);
        if has_changed.is_none() {
            let aside = set_aside(&Part::Item.key(Store::LocalStorage, &key), &item.text(), item.touched_at());
            self.notes.set(&aside.key, aside.text);
            self.has_found_damage = true;
        }
        self.reindex(&key);
        has_changed == Some(true)
    }

    pub fn receive(&mut self, item: Item) {
        let key = item.key();
        self.load(&key).receive(item);
        self.reindex(&key);
        self.index.set_doubted(&key, false);
    }

    pub fn acknowledge(&mut self, sent: Sent) {
        let key = sent.item.key();
        self.load(&key).acknowledge(sent);
        self.index.set_doubted(&key, false);
    }

    pub fn reindex(&mut self, key: &Key) {
        let Some(loaded) = self.loaded.get_mut(key) else { return };
        loaded.drop_lost_game();
        if loaded.is_blank() {
            self.index.set_doubted(key, false);
        }
        match (key, loaded.item()) {
            (Key::Game(id), _) => self.index.set_summary(*id, loaded.summary().copied().filter(|_| !loaded.is_blank())),
            (_, Some(Item::Fact(fact))) => self.index.merge_fact(fact),
            _ => {}
        }
    }

    pub fn list_again(&mut self) {
        self.unlisted = all_keys();
    }

    pub fn is_listed(&self) -> bool {
        self.unlisted.iter().all(Option::is_none)
    }

    /// Fetches the whole account again, and then sends whatever the server turned out to lack.
    pub fn doubt(&mut self) {
        if self.is_member {
            self.era += 1;
            (self.bookmark.cursor, self.bookmark.has_started_afresh) = (None, true);
            self.list_again();
            self.doubts_listing = [true; 2];
            self.index.doubt_all();
            self.loaded.values_mut().for_each(Loaded::doubt);
        }
    }

    pub fn reach(&mut self, cursor: Cursor, is_end: bool) {
        self.bookmark.cursor = Some(cursor);
        if is_end {
            self.index.send_doubted();
        }
    }

    /// Whether every item that the server lacks is marked as unsent.
    pub fn is_all_marked(&self) -> bool {
        self.is_listed() && !self.index.has_unmarked()
    }

    /// Whether neither store is known to hold anything that has yet to be read.
    pub fn is_all_read(&self) -> bool {
        self.is_listed()
            && !self.index.has_needs()
            && self.notes.unread().next().is_none()
            && self
                .loaded
                .values()
                .all(|loaded| loaded.is_read(Store::LocalStorage) && loaded.is_read(Store::IndexedDb))
    }

    /// Loads the next few items that need it, unless the last are still being worked on.
    pub fn load_needed(&mut self, is_busy: impl Fn(&Loaded) -> bool) {
        if !self.index.has_needs() || self.loaded.values().filter(|loaded| is_busy(loaded)).count() >= BATCH {
            return;
        }
        for _ in 0..BATCH {
            let Some((key, need)) = self.index.take_need() else { return };
            let loaded = self.load(&key);
            // Another tab has been at it since it was read.
            loaded.forget(Store::LocalStorage);
            loaded.forget(Store::IndexedDb);
            if need == Need::Send {
                loaded.mark_unsent(true);
            }
        }
    }

    /// Lets go of the items that are stored and not in use. Of a long queue for the server, only the front is kept.
    pub fn unload(&mut self) {
        let Self { loaded, index, is_member, .. } = self;
        let mut unsent = 0;
        loaded.retain(|key, loaded| {
            if loaded.is_in_use || !loaded.is_out_of_local_storage() || !loaded.is_in_database(*is_member) {
                return true;
            }
            let is_unsent = *is_member && loaded.is_unsent();
            unsent += usize::from(is_unsent);
            if is_unsent && unsent > 2 * BATCH {
                index.add_need(key.clone(), Need::Read);
            }
            is_unsent && unsent <= 2 * BATCH
        });
    }

    /// A game last touched at this time or later is one of the recent few.
    pub fn recent_since(&self) -> u64 {
        let games = self.loaded.values().filter(|loaded| loaded.text().is_some()).filter_map(Loaded::summary);
        let mut times: BinaryHeap<_> = games.map(|game| game.touched_at).collect();
        std::iter::from_fn(|| times.pop()).nth(RECENT - 1).unwrap_or(0)
    }

    /// Every game, blank ones too.
    pub fn summaries(&self) -> impl Iterator<Item = &Summary> {
        self.index
            .summaries()
            .chain(self.loaded.values().filter(|loaded| loaded.is_blank()).filter_map(Loaded::summary))
    }
}
