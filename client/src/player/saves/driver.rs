//! Keeps one store and the memory in step: reads what is unknown, and writes what differs, a request at a time.

use std::ops::Range;

use engine::{AttemptId, Summary};

use super::bookmark::Finding;
use super::contents::Contents;
use super::index::Need;
use super::item::{Item, Key};
use super::keys::{BOOKMARK, Part};
use super::loaded::Texts;
use crate::io::storage::{Change, Found, Operation, Outcome, Store};
use crate::io::{Backoff, Io, Ticket};

/// How many keys are listed before the page gets a turn.
const PAGE: usize = 2_000;

/// What the request under way is for.
enum Job {
    List(Range<String>),
    /// Items, and other keys.
    Read(Vec<Key>, Vec<String>),
    Write(Vec<(Key, Texts)>, Vec<Change>),
}

pub struct Driver {
    store: Store,
    /// With the era in which it began.
    job: Option<(Ticket, u32, Job)>,
    pub backoff: Backoff,
    /// The last listing or reading failed, so the store may hold anything.
    pub is_unreadable: bool,
    /// The first listing has come to its end, or has failed.
    pub has_answered: bool,
    is_closed: bool,
}

impl Driver {
    pub fn new(store: Store) -> Self {
        let backoff = Backoff::default();
        Self { store, job: None, backoff, is_unreadable: false, has_answered: false, is_closed: false }
    }

    pub fn is_idle(&self) -> bool {
        self.job.is_none()
    }

    pub fn work(&mut self, owner: &str, contents: &Contents, is_database_failing: bool, io: &mut Io) {
        if self.job.is_some() || self.is_closed || !self.backoff.allows_a_try(io) {
            return;
        }
        let next = match &contents.unlisted[self.store as usize] {
            Some(keys) => Some((Job::List(keys.clone()), Operation::List(keys.clone(), PAGE))),
            None => self.reading(contents).or_else(|| self.writing(contents, is_database_failing, io.now.date)),
        };
        match next {
            Some((job, operation)) => self.job = Some((io.store(owner, self.store, operation), contents.era, job)),
            None => self.backoff.succeed(),
        }
    }

    pub fn handle(&mut self, ticket: Ticket, outcome: &Outcome, contents: &mut Contents, io: &mut Io) {
        let Some((_, era, job)) = self.job.take_if(|job| job.0 == ticket) else { return };
        self.is_unreadable = *outcome == Outcome::Failed && !matches!(job, Job::Write(..));
        self.has_answered |= !matches!(outcome, Outcome::Done(_));
        match (outcome, job) {
            (Outcome::Failed, _) => {
                contents.bookmark.has_started_afresh |= self.store == Store::IndexedDb;
                self.backoff.fail(io);
            }
            (Outcome::SignedOut, _) => self.is_closed = true,
            _ if era != contents.era => {}
            (Outcome::Done(found), Job::List(keys)) => self.listed(&keys, found, contents, io.now.date),
            (Outcome::Done(found), Job::Read(items, others)) => {
                items.iter().for_each(|key| self.read_item(key, found, contents));
                others.iter().for_each(|key| self.read_other(key, found, contents, io.now.date));
            }
            (Outcome::Done(_), Job::Write(items, others)) => {
                self.backoff.succeed();
                items.into_iter().for_each(|(key, texts)| contents.load(&key).written(self.store, texts));
                others.into_iter().for_each(|change| match self.store {
                    Store::LocalStorage => contents.notes.written(change),
                    Store::IndexedDb => contents.bookmark.written(change),
                });
            }
            (Outcome::Stale, Job::Write(items, others)) => {
                items.iter().for_each(|(key, _)| contents.load(key).forget(self.store));
                others.into_iter().for_each(|change| match self.store {
                    Store::LocalStorage => contents.notes.forget(&change.key),
                    Store::IndexedDb => contents.bookmark.forget(),
                });
            }
            (Outcome::Stale, _) => {}
        }
    }

    fn reading(&self, contents: &Contents) -> Option<(Job, Operation)> {
        let unread = contents.loaded.values().filter(|loaded| !loaded.is_read(self.store));
        let items: Vec<_> = unread.map(|loaded| loaded.key.clone()).collect();
        let others: Vec<_> = match self.store {
            Store::LocalStorage => contents.notes.unread().collect(),
            Store::IndexedDb => (!contents.bookmark.is_read()).then(|| BOOKMARK.to_owned()).into_iter().collect(),
        };
        let of_items = items.iter().flat_map(|key| Part::ALL.map(|part| part.key(self.store, key)));
        let keys: Vec<_> = of_items.chain(others.clone()).collect();
        (!keys.is_empty()).then_some((Job::Read(items, others), Operation::Read(keys)))
    }

    fn writing(&self, contents: &Contents, is_database_failing: bool, unique: u64) -> Option<(Job, Operation)> {
        let recent_since = contents.recent_since();
        // Removals go first, since they make room.
        let (mut items, mut removals, mut writes) = (Vec::new(), Vec::new(), Vec::new());
        for loaded in contents.loaded.values() {
            let is_recent = loaded.summary().is_some_and(|summary| summary.touched_at >= recent_since);
            let wanted = match self.store {
                Store::LocalStorage => loaded.wanted_locally(contents.is_member, is_recent, is_database_failing),
                Store::IndexedDb => loaded.wanted_in_database(contents.is_member),
            };
            if let Some(wanted) = wanted
                && let Some(changes) = loaded.changes(self.store, wanted, unique)
            {
                if wanted == [None; 3] { &mut removals } else { &mut writes }.extend(changes);
                items.push((loaded.key.clone(), wanted.map(|text| text.map(str::to_owned))));
            }
        }
        let others = match self.store {
            Store::LocalStorage => contents.notes.changes(),
            Store::IndexedDb => {
                let is_read = contents.loaded.values().all(|loaded| loaded.is_read(Store::LocalStorage));
                contents.bookmark.change(is_read && contents.is_all_marked()).into_iter().collect()
            }
        };
        let changes: Vec<_> = removals.into_iter().chain(others.clone()).chain(writes).collect();
        let has_any = changes.iter().any(|change| change.was != change.text);
        has_any.then_some((Job::Write(items, others), Operation::Write(changes)))
    }

    fn listed(&mut self, keys: &Range<String>, found: &Found, contents: &mut Contents, unique: u64) {
        let (store, era) = (self.store as usize, contents.era);
        if self.store == Store::IndexedDb && keys.contains(&BOOKMARK.to_owned()) {
            self.read_other(BOOKMARK, found, contents, unique);
        }
        for (name, text) in &found.texts {
            let Some((part, key)) = Part::of(name) else {
                if self.store == Store::LocalStorage {
                    self.read_other(name, found, contents, unique);
                }
                continue;
            };
            if contents.doubts_listing[store] {
                contents.index.set_doubted(&key, true);
            }
            match (part, key) {
                (Part::Item, key) if self.store == Store::LocalStorage => contents.load(&key).forget(self.store),
                (Part::Item, key) => list_fact(key, text, contents),
                (Part::Summary, Key::Game(id)) => self.list_summary(id, serde_json::from_str(text).ok(), contents),
                (_, key) if contents.loaded.get(&key).is_some_and(|loaded| loaded.is_unsent()) => {}
                (_, key) => contents.index.add_need(key, Need::Read),
            }
        }
        // Otherwise the listing has begun again meanwhile.
        if contents.era == era && contents.unlisted[store].as_ref() == Some(keys) {
            contents.unlisted[store] = found.rest_of(keys);
            contents.doubts_listing[store] &= found.has_more;
        }
        self.has_answered |= !found.has_more;
    }

    fn list_summary(&self, id: AttemptId, summary: Option<Summary>, contents: &mut Contents) {
        let known = contents.index.summary(id);
        let is_loaded = contents.loaded.get(&Key::Game(id)).is_some_and(|loaded| loaded.text().is_some());
        if !is_loaded && summary.is_some() && (known.is_none() || self.store == Store::IndexedDb) {
            contents.index.set_summary(id, summary);
        }
        // An earlier release's goes by that release's rules until its game is read.
        let is_current = summary.is_some_and(|summary| summary.first_move_at > 0) && self.store == Store::IndexedDb;
        if !is_current || is_loaded && summary != known {
            contents.index.add_need(Key::Game(id), Need::Read);
        }
    }

    fn read_item(&self, key: &Key, found: &Found, contents: &mut Contents) {
        let loaded = contents.load(key);
        let is_damaged = !loaded.read(self.store, found);
        let was_lost = loaded.is_missing() && loaded.summary().is_some_and(Summary::is_in_progress);
        contents.has_found_damage |= is_damaged || was_lost;
        contents.reindex(key);
        // The server may have a sound copy, which it won't send again unasked.
        if is_damaged && !std::mem::replace(&mut contents.has_refetched, true) {
            contents.doubt();
        }
    }

    fn read_other(&self, key: &str, found: &Found, contents: &mut Contents, unique: u64) {
        match self.store {
            Store::LocalStorage => contents.has_found_damage |= !contents.notes.read(key, found, unique),
            Store::IndexedDb if contents.bookmark.read(found.get(key)) == Finding::Doubtful => contents.doubt(),
            Store::IndexedDb => {}
        }
    }
}

fn list_fact(key: Key, text: &str, contents: &mut Contents) {
    let stored = Item::read(&key, text);
    if let Some(Item::Fact(fact)) = &stored {
        contents.index.merge_fact(fact);
    }
    if stored.is_none() || contents.loaded.get(&key).is_some_and(|loaded| loaded.text() != Some(text)) {
        contents.index.add_need(key, Need::Read);
    }
}
