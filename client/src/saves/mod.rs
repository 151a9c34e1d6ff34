//! The one door to what the browser keeps.
//!
//! A game is saved by merging it into memory. Two porters then bring the shelves into step with that, and keep
//! trying until they are. A write goes ahead only if its keys still hold what was last read, so tabs merge each
//! other's play and never overwrite it. A game stays marked as unsent until the server has answered for it.

mod bookmark;
mod contents;
mod held;
mod index;
mod keys;
mod notes;
mod porter;

use contents::Contents;
use engine::{Attempt, AttemptId, Summary};
pub use held::Parcel;
pub use keys::Part;
pub use notes::SETTINGS;
use porter::Porter;
use protocol::settings::{Setting, Settings, Value};
use protocol::sync::Cursor;
use words::saving::Message;

use crate::port::{Event, Port};
use crate::storage::{GUEST, Shelf};

/// The answer to a request for a game. "Not there" and "couldn't read" are different answers.
pub enum Fetched {
    Found(Box<Attempt>),
    /// Ask again after the next event.
    Loading,
    Missing,
    Unreadable,
}

pub struct Saves {
    owner: String,
    contents: Contents,
    near: Porter,
    far: Porter,
}

impl Saves {
    pub fn new(owner: &str) -> Self {
        let contents = Contents { is_member: owner != GUEST, ..Contents::default() };
        let (near, far) = (Porter::new(Shelf::Near), Porter::new(Shelf::Far));
        Self { owner: owner.to_owned(), contents, near, far }
    }

    pub fn owner(&self) -> &str {
        &self.owner
    }

    /// Whether both shelves have been looked through, or have failed to be.
    pub fn is_loaded(&self) -> bool {
        let is_near_read = self.contents.held.iter().all(|held| held.is_read(Shelf::Near));
        self.near.has_answered && self.far.has_answered && (is_near_read || self.near.is_unreadable)
    }

    /// Whether the near shelf, which has the notes, has been looked through, or has failed to be.
    pub fn has_notes(&self) -> bool {
        self.near.has_answered
    }

    /// Whether nothing is being read or written.
    pub fn is_idle(&self) -> bool {
        self.near.is_idle() && self.far.is_idle()
    }

    pub fn summaries(&self) -> impl Iterator<Item = &Summary> {
        self.contents.summaries()
    }

    pub fn knows(&self, id: AttemptId) -> bool {
        self.contents.index.get(id).is_some()
    }

    /// Changes whenever the summary of a game that isn't blank does.
    pub fn version(&self) -> u32 {
        self.contents.index.version
    }

    /// Saves a game, by merging it with every other copy.
    pub fn put(&mut self, attempt: &Attempt) {
        let has_changed = self.contents.merge(attempt);
        let held = self.contents.hold(attempt.id());
        if has_changed || held.is_unsent() {
            held.owe();
        }
        self.near.backoff.hurry();
    }

    /// Saves a game of which only the clock has moved, without hurrying it to the server.
    pub fn put_time(&mut self, attempt: &Attempt) {
        if self.contents.merge(attempt) {
            self.contents.hold(attempt.id()).drift();
        }
    }

    /// What is known of a game that is in memory, and is to stay there.
    pub fn peek(&mut self, id: AttemptId) -> Option<&Attempt> {
        let held = self.contents.hold(id);
        held.is_in_use = true;
        held.attempt()
    }

    pub fn fetch(&mut self, id: AttemptId) -> Fetched {
        let attempt = self.peek(id).cloned();
        let held = self.contents.hold(id);
        let shelves = [(Shelf::Near, &self.near), (Shelf::Far, &self.far)];
        let is_loading = shelves.iter().any(|(shelf, porter)| !held.is_read(*shelf) && !porter.backoff.is_failing());
        match attempt {
            _ if is_loading => Fetched::Loading,
            Some(attempt) => Fetched::Found(Box::new(attempt)),
            None if held.is_missing() => Fetched::Missing,
            None => Fetched::Unreadable,
        }
    }

    /// The games in memory, which may be ahead of the far shelf.
    pub fn held(&self) -> impl Iterator<Item = &Attempt> {
        self.contents.held.iter().filter(|held| !held.is_blank()).filter_map(|held| held.attempt())
    }

    /// Whether a game that was put has reached the disk or the server.
    pub fn is_safe(&self, id: AttemptId) -> bool {
        let is_safe = |held: &held::Held| held.is_far_current(self.contents.is_member) || held.is_all_on_server();
        self.contents.find(id).is_none_or(is_safe)
    }

    pub fn settings(&self) -> &Settings {
        self.contents.notes.settings()
    }

    pub fn has_stored_settings(&self) -> bool {
        self.contents.notes.is_stored(SETTINGS)
    }

    pub fn choose(&mut self, setting: Setting, value: Value, now: u64) {
        let mut settings = self.settings().clone();
        settings.set(setting, value, now);
        self.merge_settings(&settings);
        self.near.backoff.hurry();
    }

    pub fn merge_settings(&mut self, other: &Settings) {
        self.contents.notes.merge_settings(other);
    }

    pub fn note(&self, name: &str) -> Option<&str> {
        self.contents.notes.get(name)
    }

    pub fn notes(&self) -> impl Iterator<Item = (&str, &str)> {
        self.contents.notes.all()
    }

    pub fn set_note(&mut self, name: &str, text: Option<String>) {
        self.contents.notes.set(name, text);
    }

    pub fn warning(&self) -> Option<Message> {
        let is_full = self.near.backoff.is_failing().then_some(Message::StorageFull);
        is_full.or(self.contents.has_found_damage.then_some(Message::Damaged))
    }

    /// Whether a shelf may hold games that this page knows nothing of.
    pub fn is_unreadable(&self) -> bool {
        self.near.is_unreadable || self.far.is_unreadable
    }

    /// Whether a shelf has, or may have, play that the server lacks.
    pub fn may_have_unsent(&self) -> bool {
        self.is_unreadable() || !self.contents.is_all_read() || self.contents.index.has_errands() || self.has_unsent()
    }

    pub fn has_unsent(&self) -> bool {
        self.contents.held.iter().any(|held| held.is_owed())
    }

    pub fn outbox(&mut self) -> Outbox<'_> {
        Outbox(&mut self.contents)
    }

    pub fn hear(&mut self, event: &Event, port: &mut Port) {
        match event {
            Event::Stored(ticket, outcome) => {
                self.near.hear(*ticket, outcome, &mut self.contents, port);
                self.far.hear(*ticket, outcome, &mut self.contents, port);
            }
            Event::ChangedElsewhere(key) => match Part::of(Shelf::Near, key) {
                Some((_, id)) => {
                    let held = self.contents.hold(id);
                    held.forget(Shelf::Near);
                    held.is_shared = true;
                }
                None => self.contents.notes.forget(key),
            },
            // Nothing tells of changes to the far shelf, nor of any while the page was frozen.
            Event::Shown => {
                self.contents.is_listed = [false; 2];
                self.far.backoff.hurry();
            }
            Event::Hidden => self.far.backoff.hurry(),
            _ => {}
        }
    }

    /// Asks for whatever reading and writing is due, and lets go of the games that need no more.
    pub fn settle(&mut self, port: &mut Port) {
        let is_member = self.contents.is_member;
        let is_busy = |held: &held::Held| is_member && held.is_unsent() || !held.is_far_current(is_member);
        if self.is_idle() {
            self.contents.held.retain(|held| !held.is_off_near() || held.is_in_use || is_busy(held));
        }
        // Reading comes before writing, so without this wait every game would be in memory before one was let go.
        let (can_read_near, can_write_far) = (!self.near.is_unreadable, !self.far.backoff.is_failing());
        self.contents.run_errands(|held| {
            let awaits_near = can_read_near && !held.is_read(Shelf::Near);
            let awaits_far = !held.is_read(Shelf::Far) || can_write_far && !held.is_far_current(is_member);
            awaits_near || awaits_far || is_member && held.is_owed()
        });
        self.near.work(&self.owner, &self.contents, self.far.backoff.is_failing(), port);
        // The near shelf answers at once, and what it says may change what the far one is to hold.
        if self.near.is_idle() {
            self.far.work(&self.owner, &self.contents, false, port);
            self.contents.held.iter_mut().for_each(|held| held.is_in_use &= !held.is_far_current(is_member));
        }
    }
}

/// The saves as sync sees them.
pub struct Outbox<'a>(&'a mut Contents);

impl Outbox<'_> {
    /// An answer to a request of an earlier era is to be ignored.
    pub fn era(&self) -> u32 {
        self.0.era
    }

    pub fn cursor(&self) -> Option<Cursor> {
        self.0.bookmark.cursor
    }

    /// The games that can be sent now, each with whether it calls for a request of its own.
    pub fn unsent(&self) -> impl Iterator<Item = (AttemptId, bool)> {
        let unsent = self.0.held.iter().filter(|held| held.is_unsent() && held.text().is_some());
        unsent.map(|held| (held.id, held.is_owed()))
    }

    pub fn parcel(&self, id: AttemptId) -> Option<Parcel> {
        self.0.find(id)?.parcel()
    }

    /// Whether there are games that the server must be asked about.
    pub fn has_doubts(&self) -> bool {
        self.0.index.has_doubts()
    }

    /// Whether [`Outbox::unsent`] is sure to list everything that the server lacks.
    pub fn is_whole(&self) -> bool {
        self.0.is_whole() && self.0.is_all_read()
    }

    pub fn acknowledge(&mut self, parcel: Parcel) {
        self.0.acknowledge(parcel);
    }

    pub fn receive(&mut self, attempt: &Attempt) {
        self.0.receive(attempt);
    }

    /// Notes how far the server's answers have come, and whether that is all.
    pub fn reach(&mut self, cursor: Cursor, is_end: bool) {
        self.0.reach(cursor, is_end);
    }

    /// The server has lost changes.
    pub fn doubt(&mut self) {
        self.0.doubt();
    }
}
