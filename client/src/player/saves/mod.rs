//! The one way to what the browser keeps: games, facts, settings and a few notes for this browser alone.
//!
//! A game or a fact is saved by merging it into memory. A driver for each store then brings that into step, and keeps
//! trying until it is. A write goes ahead only if its keys still hold what was last read, so tabs merge each other's
//! play and never overwrite it. An item stays marked as unsent until the server has answered for it.

mod bookmark;
mod contents;
mod driver;
mod index;
mod item;
mod keys;
mod loaded;
mod migration;
mod notes;
mod outbox;

pub use contents::BATCH;
use contents::Contents;
use driver::Driver;
use engine::{Attempt, AttemptId, Deal, Summary, Variant};
pub use item::{Item, Key};
pub use keys::{BOOKMARK, Part, fact_keys, game_keys};
use loaded::Loaded;
pub use loaded::Sent;
pub use notes::SETTINGS;
pub use outbox::Outbox;
use protocol::fact::Fact;
use protocol::settings::{Setting, Settings, Value};
use words::{Message, message};

use crate::io::storage::{GUEST, Store};
use crate::io::{Event, Io};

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
    local: Driver,
    database: Driver,
}

/// Games and facts.
impl Saves {
    pub fn summaries(&self) -> impl Iterator<Item = &Summary> {
        self.contents.summaries()
    }

    /// The games that aren't blank.
    pub fn played(&self) -> impl Iterator<Item = &Summary> {
        self.contents.index.summaries()
    }

    pub fn summary(&self, id: AttemptId) -> Option<Summary> {
        self.contents.index.summary(id)
    }

    /// Of an item that is in memory.
    pub fn text(&self, key: &Key) -> Option<&str> {
        self.contents.loaded.get(key)?.text()
    }

    /// How many games aren't blank.
    pub fn game_count(&self) -> usize {
        self.contents.index.summaries().len()
    }

    /// Those of one numbered deal that aren't blank.
    pub fn games_of(&self, variant: Variant, seed: Option<u32>) -> impl Iterator<Item = &Summary> {
        seed.into_iter().flat_map(move |seed| self.contents.index.games_of(variant, seed))
    }

    /// The game that stands for the player, if this is a daily deal or a challenge's.
    pub fn entry(&self, deal: &Deal) -> Option<&Summary> {
        engine::entry(self.games_of(deal.variant(), deal.seed()))
    }

    pub fn knows(&self, id: AttemptId) -> bool {
        self.contents.index.summary(id).is_some()
    }

    /// The latest date on which a daily deal was begun, in days since 1970.
    pub fn last_daily_day(&self) -> Option<u32> {
        self.contents.index.last_daily_day
    }

    /// Changes whenever the summary of a game that isn't blank does.
    pub fn games_version(&self) -> u32 {
        self.contents.index.games_version
    }

    /// Saves an item, by merging it with every other copy.
    pub fn put(&mut self, item: &Item) {
        self.save(item, true);
    }

    /// Saves a game that has only been looked at, which signing out needn't warn of.
    pub fn put_looked_at(&mut self, attempt: &Attempt) {
        self.save(&attempt.clone().into(), false);
    }

    /// Saves a game of which only the clock has moved, without hurrying it to the server.
    pub fn put_time(&mut self, attempt: &Attempt) {
        if self.contents.merge(&attempt.clone().into()) {
            self.contents.load(&Key::Game(attempt.id())).drift();
        }
    }

    /// What is known of a game that is in memory, and is to stay there.
    pub fn peek(&mut self, id: AttemptId) -> Option<&Attempt> {
        let loaded = self.contents.load(&Key::Game(id));
        loaded.is_in_use = true;
        loaded.item()?.attempt()
    }

    pub fn fetch(&mut self, id: AttemptId) -> Fetched {
        let attempt = self.peek(id).cloned();
        let loaded = self.contents.load(&Key::Game(id));
        let drivers = [(Store::LocalStorage, &self.local), (Store::IndexedDb, &self.database)];
        let is_loading = drivers.iter().any(|(store, driver)| !loaded.is_read(*store) && !driver.backoff.is_failing());
        match attempt {
            _ if is_loading => Fetched::Loading,
            Some(attempt) => Fetched::Found(Box::new(attempt)),
            None if loaded.is_missing() => Fetched::Missing,
            None => Fetched::Unreadable,
        }
    }

    /// The games in memory, each with its text. They may be ahead of IndexedDB.
    pub fn loaded_games(&self) -> impl Iterator<Item = (AttemptId, &str)> {
        let played = self.contents.loaded.values().filter(|loaded| !loaded.is_blank());
        played.filter_map(|loaded| Some((loaded.item()?.attempt()?.id(), loaded.text()?)))
    }

    pub fn fact(&self, name: &str) -> Option<&Fact> {
        self.contents.index.fact(name)
    }

    /// Those whose names start with this.
    pub fn facts(&self, prefix: &str) -> impl Iterator<Item = &Fact> {
        self.contents.index.facts(prefix)
    }

    pub fn facts_version(&self) -> u32 {
        self.contents.index.facts_version
    }

    /// It replaces what is known under that name, even if the clock has gone back.
    pub fn set_fact(&mut self, name: String, value: String, now: u64) {
        self.save_fact(name, value, now, true);
    }

    /// The same, for what could be worked out again, which signing out needn't warn of.
    pub fn set_derived_fact(&mut self, name: String, value: String, now: u64) {
        self.save_fact(name, value, now, false);
    }

    fn save_fact(&mut self, name: String, value: String, now: u64, is_play: bool) {
        let at = self.fact(&name).map_or(now, |earlier| now.max(earlier.at + 1));
        // In use, it goes to localStorage at once, where other tabs hear of it.
        self.contents.load(&Key::Fact(name.clone())).is_in_use = true;
        self.save(&Item::Fact(Fact { name, at, value }), is_play);
    }

    /// Whether an item that was put is on the disk.
    pub fn is_stored(&self, key: &Key) -> bool {
        self.contents.loaded.get(key).is_none_or(|loaded| loaded.is_in_database(self.contents.is_member))
    }

    /// Whether it is there, or on the server.
    pub fn is_safe(&self, key: &Key) -> bool {
        self.is_stored(key) || self.contents.loaded.get(key).is_some_and(Loaded::is_all_on_server)
    }

    /// The facts that one of an earlier release's keys in localStorage stands for, if it is such a key.
    pub fn facts_of_note(&self, name: &str, text: &str) -> Option<Vec<Fact>> {
        migration::of_note(name, text, |id| self.contents.index.summary(id))
    }

    /// Saves those of these facts that are news, and says whether all are safe by now.
    pub fn keep_facts(&mut self, facts: &[Fact]) -> bool {
        for fact in facts {
            if self.fact(&fact.name) < Some(fact) {
                self.put(&Item::Fact(fact.clone()));
            }
        }
        facts.iter().all(|fact| self.is_safe(&Key::Fact(fact.name.clone())))
    }

    fn save(&mut self, item: &Item, is_play: bool) {
        let has_changed = self.contents.merge(item);
        let loaded = self.contents.load(&item.key());
        if has_changed || loaded.is_unsent() {
            loaded.mark_unsent(has_changed && is_play);
        }
        self.local.backoff.hurry();
    }
}

/// Settings and notes.
impl Saves {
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
        self.local.backoff.hurry();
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
}

/// The stores.
impl Saves {
    pub fn new(owner: &str) -> Self {
        let (local, database) = (Driver::new(Store::LocalStorage), Driver::new(Store::IndexedDb));
        Self { owner: owner.to_owned(), contents: Contents::new(owner != GUEST), local, database }
    }

    pub fn owner(&self) -> &str {
        &self.owner
    }

    /// Whether both stores have been looked through, or have failed to be.
    pub fn is_loaded(&self) -> bool {
        let is_read = || self.contents.loaded.values().all(|loaded| loaded.is_read(Store::LocalStorage));
        self.local.has_answered && self.database.has_answered && (self.local.is_unreadable || is_read())
    }

    /// Whether localStorage, which has the notes, has been looked through, or has failed to be.
    pub fn has_notes(&self) -> bool {
        self.local.has_answered
    }

    /// Whether more items wait for the disk than should be in memory, so that no more should be fetched for now.
    pub fn is_backed_up(&self) -> bool {
        let waiting = self.contents.loaded.values().filter(|loaded| !loaded.is_in_database(self.contents.is_member));
        !self.is_database_failing() && waiting.count() > 3 * BATCH
    }

    /// Whether many items are yet to be worked through.
    pub fn has_backlog(&self) -> bool {
        !self.contents.is_listed() || self.contents.index.has_needs()
    }

    pub fn is_database_failing(&self) -> bool {
        self.database.backoff.is_failing()
    }

    pub fn warning(&self) -> Option<Message> {
        let is_full = self.local.backoff.is_failing().then_some(message!(SavingStorageFull));
        is_full.or(self.contents.has_found_damage.then_some(message!(SavingDamaged)))
    }

    /// Whether a store may hold items that this page knows nothing of.
    pub fn is_unreadable(&self) -> bool {
        self.local.is_unreadable || self.database.is_unreadable
    }

    /// Whether a store has, or may have, play that the server lacks.
    pub fn may_have_unsent(&self) -> bool {
        self.is_unreadable() || !self.contents.is_all_read() || self.has_unsent()
    }

    pub fn has_unsent(&self) -> bool {
        self.contents.loaded.values().any(Loaded::has_unsent_play)
    }

    pub fn outbox(&mut self) -> Outbox<'_> {
        Outbox(&mut self.contents)
    }

    pub fn handle(&mut self, event: &Event, io: &mut Io) {
        match event {
            Event::Stored(ticket, outcome) => {
                self.local.handle(*ticket, outcome, &mut self.contents, io);
                self.database.handle(*ticket, outcome, &mut self.contents, io);
            }
            Event::ChangedElsewhere(name) => match Part::of(name) {
                Some((_, key)) => {
                    let loaded = self.contents.load(&key);
                    loaded.forget(Store::LocalStorage);
                    loaded.is_shared = true;
                    // A fact leaves localStorage as soon as IndexedDB has it.
                    if let Key::Fact(_) = key {
                        loaded.forget(Store::IndexedDb);
                    }
                }
                None => self.contents.notes.forget(name),
            },
            // Nothing tells of changes to IndexedDB, nor of any while the page was frozen.
            Event::Shown => {
                self.contents.list_again();
                self.database.backoff.hurry();
            }
            Event::Hidden => self.database.backoff.hurry(),
            _ => {}
        }
    }

    /// Asks for whatever reading and writing is due, and lets go of the items that need no more.
    pub fn poll(&mut self, io: &mut Io) {
        let is_member = self.contents.is_member;
        if self.local.is_idle() && self.database.is_idle() {
            self.contents.unload();
        }
        // Reading comes before writing, so without this wait every game would be in memory before one was let go.
        let (can_read_locally, can_write) = (!self.local.is_unreadable, !self.is_database_failing());
        self.contents.load_needed(|loaded| {
            let awaits_local = can_read_locally && !loaded.is_read(Store::LocalStorage);
            let awaits_database = !loaded.is_read(Store::IndexedDb) || can_write && !loaded.is_in_database(is_member);
            awaits_local || awaits_database || is_member && loaded.is_due()
        });
        self.local.work(&self.owner, &self.contents, !can_write, io);
        // localStorage answers at once, and what it says may change what IndexedDB is to hold.
        if self.local.is_idle() {
            self.database.work(&self.owner, &self.contents, false, io);
            self.contents.loaded.values_mut().for_each(|loaded| loaded.is_in_use &= !loaded.is_in_database(is_member));
        }
    }

    /// Makes facts of what an earlier release stored in other ways. Its note goes only once they are safe.
    pub fn migrate(&mut self) {
        if !self.is_loaded() || self.is_unreadable() {
            return;
        }
        let of_note = |(name, text): (&str, &str)| Some((name.to_owned(), self.facts_of_note(name, text)?));
        for (name, facts) in self.notes().filter_map(of_note).collect::<Vec<_>>() {
            if self.keep_facts(&facts) {
                self.set_note(&name, None);
            }
        }
        let watched = std::mem::take(&mut self.contents.index.watched);
        self.keep_facts(&watched.iter().filter_map(migration::of_watched).collect::<Vec<_>>());
    }
}
