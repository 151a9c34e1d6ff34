//! What this page knows of one owner's games, whichever shelf they are on.

use engine::{Attempt, AttemptId, Summary};
use protocol::sync::Cursor;

use super::bookmark::Bookmark;
use super::held::{Held, Parcel};
use super::index::{Errand, Index};
use super::notes::Notes;
use crate::storage::{Shelf, json, set_aside};

/// How many of the games last touched stay on the near shelf.
const RECENT: usize = 12;
/// How many games are read from the far shelf at once.
const BATCH: usize = 100;

#[derive(Default)]
pub struct Contents {
    pub is_member: bool,
    pub held: Vec<Held>,
    pub index: Index,
    pub notes: Notes,
    pub bookmark: Bookmark,
    /// By shelf.
    pub is_listed: [bool; 2],
    /// By shelf: whatever its next listing finds may be missing from the server.
    pub doubts_listing: [bool; 2],
    /// Goes up at each doubt, which voids the answers to requests that were sent before it.
    pub era: u32,
    pub has_found_damage: bool,
    /// Damage has had this page fetch the whole account, which once is enough.
    pub has_refetched: bool,
}

impl Contents {
    pub fn find(&self, id: AttemptId) -> Option<&Held> {
        self.held.iter().find(|held| held.id == id)
    }

    /// Holds a game in memory, from where it is read, merged and written back as need be.
    pub fn hold(&mut self, id: AttemptId) -> &mut Held {
        let place = self.held.iter().rposition(|held| held.id == id).unwrap_or_else(|| {
            let mut held = Held::new(id);
            held.summary = self.index.get(id);
            self.held.push(held);
            self.held.len() - 1
        });
        &mut self.held[place]
    }

    /// Merges in a copy, and says whether that changed anything. One that can't be merged is set aside.
    pub fn merge(&mut self, attempt: &Attempt) -> bool {
        let held = self.hold(attempt.id());
        let before = held.text().cloned();
        if !held.merge(attempt) {
            let aside = set_aside(&format!("game.{}", attempt.id()), &json(attempt), attempt.started_at());
            self.notes.set(&aside.key, aside.text);
            self.has_found_damage = true;
        }
        self.reindex(attempt.id());
        self.hold(attempt.id()).text() != before.as_ref()
    }

    pub fn receive(&mut self, attempt: &Attempt) {
        self.hold(attempt.id()).receive(attempt);
        self.reindex(attempt.id());
        self.index.set_doubted(attempt.id(), false);
    }

    pub fn acknowledge(&mut self, parcel: Parcel) {
        let id = parcel.id;
        self.hold(id).acknowledge(parcel);
        self.index.set_doubted(id, false);
    }

    pub fn reindex(&mut self, id: AttemptId) {
        let held = self.hold(id);
        // A result whose moves are lost still counts. An unfinished game can't be opened, so it isn't listed.
        if held.is_missing() {
            held.summary.take_if(|summary| !summary.counts() || summary.is_in_progress());
        }
        let summary = held.summary.filter(|_| !held.is_blank());
        self.index.set(id, summary);
    }

    /// Fetches the whole account again, and then sends whatever the server turned out to lack.
    pub fn doubt(&mut self) {
        if self.is_member {
            self.era += 1;
            (self.bookmark.cursor, self.bookmark.has_started_afresh) = (None, true);
            (self.is_listed, self.doubts_listing) = ([false; 2], [true; 2]);
            self.index.doubt_all();
            self.held.iter_mut().for_each(Held::doubt);
        }
    }

    pub fn reach(&mut self, cursor: Cursor, is_end: bool) {
        self.bookmark.cursor = Some(cursor);
        if is_end && self.index.has_doubts() {
            self.index.send_doubted();
        }
    }

    /// Whether every game that the server lacks is held and marked as unsent.
    pub fn is_whole(&self) -> bool {
        self.is_listed == [true; 2] && !self.index.has_doubts() && !self.index.has_errands()
    }

    /// Whether neither shelf is known to hold anything that has yet to be read.
    pub fn is_all_read(&self) -> bool {
        self.is_listed == [true; 2]
            && self.notes.unread().next().is_none()
            && self.held.iter().all(|held| held.is_read(Shelf::Near) && held.is_read(Shelf::Far))
    }

    /// Takes up the next few errands, unless the last are still under way.
    pub fn run_errands(&mut self, is_busy: impl Fn(&Held) -> bool) {
        if !self.index.has_errands() || self.held.iter().filter(|held| is_busy(held)).count() >= BATCH {
            return;
        }
        for (id, errand) in self.index.take_errands(BATCH) {
            let held = self.hold(id);
            // Another tab has been at it since it was read.
            held.forget(Shelf::Near);
            held.forget(Shelf::Far);
            if errand == Errand::Send {
                held.owe();
            }
        }
    }

    /// A game last touched at this time or later is one of the recent few.
    pub fn recent_since(&self) -> u64 {
        let mut latest = [0; RECENT];
        for summary in self.held.iter().filter(|held| held.text().is_some()).filter_map(|held| held.summary) {
            let place = latest.partition_point(|&time| time >= summary.touched_at);
            if place < RECENT {
                latest.copy_within(place..RECENT - 1, place + 1);
                latest[place] = summary.touched_at;
            }
        }
        latest[RECENT - 1]
    }

    /// Every game, blank ones too.
    pub fn summaries(&self) -> impl Iterator<Item = &Summary> {
        let blank = self.held.iter().filter(|held| held.is_blank()).filter_map(|held| held.summary.as_ref());
        self.index.summaries().chain(blank)
    }
}
