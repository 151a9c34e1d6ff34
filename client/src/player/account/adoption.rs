//! Moves what another owner has in this browser into the page's own saves, if it is the player's.
//!
//! That owner is the guest, or an account that the server has lost. Signing up says that the guest's play is the
//! member's. Otherwise the player is asked, since a stranger may have used the browser. An item leaves its owner only
//! once it is safe, so this can be cut short at any point and begun again.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use words::{Message, message};

use protocol::settings::Settings;
use protocol::spare_copy;

use crate::io::storage::{Change, Found, GUEST, Operation, Outcome, Store, keys_under};
use crate::io::{Backoff, Event, Io, Ticket};
use crate::player::facts;
use crate::player::saves::{BATCH, BOOKMARK, Item, Key, Part, SETTINGS, Saves, fact_keys, game_keys};
use crate::player::spare_copy::is_lacking;

/// Notes, each after the other owner's name: their play up to this time is the player's, or is not.
/// `app/js/boot.js` writes `guest.taken`.
const TAKEN: &str = "taken";
const DECLINED: &str = "declined";
/// The player has been asked, so their saves are older than the other's play, and may have games of their own.
const ASKED: &str = "asked";

/// What the player is asked about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    /// With none, there are puzzles, lessons or the like.
    pub games: usize,
    pub is_from_guest: bool,
}

impl Offer {
    /// The question, what it is about, and the answer that accepts.
    pub fn words(self) -> (Message, Message, Message) {
        match self {
            Self { is_from_guest: false, .. } => {
                (message!(LabelAskToKeep), message!(SavingLostAccountFound), message!(LabelKeepThem))
            }
            Self { games: 0, .. } => {
                (message!(LabelAskToAdopt), message!(SavingGuestProgressFound), message!(LabelAddThem))
            }
            Self { games, .. } => {
                (message!(LabelAskToAdopt), message!(SavingGuestGamesFound, games), message!(LabelAddThem))
            }
        }
    }
}

/// An item that has been saved for the player, with the text that its former owner still has.
struct Moved {
    store: Store,
    key: Key,
    text: String,
}

enum Request {
    List,
    /// The keys that go with these items, so as to remove them all.
    Read(Vec<Moved>),
}

pub struct Adoption {
    from: String,
    /// The times in [`TAKEN`] and [`DECLINED`] that this search goes by.
    answers: Option<(u64, u64)>,
    /// The last is next.
    unlisted: Vec<(Store, Range<String>)>,
    requests: Vec<(Ticket, Request)>,
    backoff: Backoff,
    /// The items that are worth asking about, and when any that has had no answer was last touched.
    undecided: BTreeSet<Key>,
    undecided_until: u64,
    has_declined: bool,
    moved: Vec<Moved>,
    /// What else is in the other's localStorage.
    notes: BTreeMap<String, String>,
    /// From the guest's spare copy. The server drops each once an account has it.
    spare: Vec<spare_copy::Item>,
}

impl Adoption {
    pub fn from(owner: &str) -> Self {
        let (requests, backoff, undecided, moved, notes) = Default::default();
        let database = [fact_keys(), game_keys()].map(|keys| (Store::IndexedDb, keys));
        let unlisted = database.into_iter().chain([(Store::LocalStorage, keys_under(""))]).collect();
        let (from, undecided_until, has_declined) = (owner.to_owned(), 0, false);
        Self {
            from,
            answers: None,
            unlisted,
            requests,
            backoff,
            undecided,
            undecided_until,
            has_declined,
            moved,
            notes,
            spare: Vec::new(),
        }
    }

    /// Begins the search again, with these too.
    pub fn add_spare(&mut self, items: &[spare_copy::Item]) {
        (self.spare, self.answers) = (items.to_vec(), None);
    }

    pub fn offer(&self) -> Option<Offer> {
        let games = || self.undecided.iter().filter(|key| matches!(key, Key::Game(_))).count();
        let has_any = !self.undecided.is_empty() && !self.is_looking();
        has_any.then(|| Offer { games: games(), is_from_guest: self.from == GUEST })
    }

    pub fn answer(&mut self, is_mine: bool, saves: &mut Saves, io: &Io) {
        let until = self.undecided_until.max(io.now.date);
        saves.set_note(&self.note(if is_mine { TAKEN } else { DECLINED }), Some(until.to_string()));
        saves.set_note(&self.note(ASKED), Some(true.to_string()));
    }

    pub fn is_looking(&self) -> bool {
        !self.unlisted.is_empty() && !self.backoff.is_failing()
    }

    pub fn handle(&mut self, event: &Event, saves: &mut Saves, io: &mut Io) {
        let Event::Stored(ticket, outcome) = event else { return };
        let request = self.requests.extract_if(.., |request| request.0 == *ticket).next();
        match (request.map(|request| request.1), outcome) {
            (Some(Request::List), Outcome::Done(found)) => self.listed(found, saves),
            (Some(Request::List), _) => self.backoff.fail(io),
            (Some(Request::Read(moved)), Outcome::Done(found)) => self.remove(&moved, found, io),
            _ => {}
        }
    }

    pub fn poll(&mut self, saves: &mut Saves, io: &mut Io) {
        if !saves.is_loaded() {
            return;
        }
        // The player may have answered, here or in another tab.
        let time = |name| answered_until(saves, &self.from, name).unwrap_or(0);
        let answers = (time(TAKEN), time(DECLINED));
        if self.answers != Some(answers) {
            let (moved, spare) = (std::mem::take(&mut self.moved), std::mem::take(&mut self.spare));
            *self = Self { answers: Some(answers), moved, ..Self::from(&self.from) };
            spare.iter().for_each(|item| self.take_spare(item, answers, saves));
            self.spare = spare;
        }

        for store in [Store::LocalStorage, Store::IndexedDb] {
            let safe: Vec<_> =
                self.moved.extract_if(.., |item| item.store == store && saves.is_safe(&item.key)).collect();
            let keys: Vec<_> = safe.iter().flat_map(|item| Part::ALL.map(|part| part.key(store, &item.key))).collect();
            if !keys.is_empty() {
                self.requests.push((io.store(&self.from, store, Operation::Read(keys)), Request::Read(safe)));
            }
        }
        self.take_settings(answers, saves, io);
        self.take_notes(answers, saves, io);

        let is_listing = self.requests.iter().any(|request| matches!(request.1, Request::List));
        if let Some((store, keys)) = self.unlisted.last().cloned()
            && !is_listing
            && self.moved.len() <= BATCH
            && self.backoff.allows_a_try(io)
        {
            self.requests.push((io.store(&self.from, store, Operation::List(keys, BATCH)), Request::List));
        }
    }

    fn note(&self, name: &str) -> String {
        format!("{}.{name}", self.from)
    }

    fn listed(&mut self, found: &Found, saves: &mut Saves) {
        let (Some((store, keys)), Some((taken, declined))) = (self.unlisted.pop(), self.answers) else { return };
        self.unlisted.extend(found.rest_of(&keys).map(|rest| (store, rest)));
        self.backoff.succeed();
        for (name, text) in &found.texts {
            match Part::of(name) {
                // A damaged one stays its owner's, who is told of it.
                Some((Part::Item, key)) => match Item::read(&key, text) {
                    None => {}
                    Some(item) if item.touched_at() <= declined => self.has_declined |= item.attempt().is_some(),
                    Some(item) if item.touched_at() > taken => self.ask_about(&item),
                    Some(item) => {
                        saves.put(&item);
                        self.moved.push(Moved { store, key, text: text.clone() });
                    }
                },
                Some(_) => {}
                None => _ = self.notes.insert(name.clone(), text.clone()),
            }
        }
        // localStorage has the latest games. If they were all declined, so was the rest.
        if store == Store::LocalStorage && self.has_declined && self.undecided_until == 0 && taken <= declined {
            self.unlisted.retain(|(_, keys)| *keys != game_keys());
        }
    }

    fn take_spare(&mut self, kept: &spare_copy::Item, (taken, declined): (u64, u64), saves: &mut Saves) {
        if kept.name == spare_copy::SETTINGS {
            self.notes.insert(SETTINGS.to_owned(), kept.text.clone());
        }
        match Key::read(&kept.name).filter(|_| is_lacking(kept, saves)).and_then(|key| Item::read(&key, &kept.text)) {
            Some(item) if item.touched_at() > taken.max(declined) => self.ask_about(&item),
            Some(item) if item.touched_at() > declined => saves.put(&item),
            _ => {}
        }
    }

    fn ask_about(&mut self, item: &Item) {
        self.undecided_until = self.undecided_until.max(item.touched_at());
        let is_worth_asking = match item {
            Item::Game(attempt) => !attempt.is_blank(),
            Item::Fact(fact) => !facts::is_about_a_deal(fact),
        };
        self.undecided.extend(is_worth_asking.then(|| item.key()));
    }

    /// One that its owner has played on since is left for the next search.
    fn remove(&self, moved: &[Moved], found: &Found, io: &mut Io) {
        let store = moved[0].store;
        let unchanged =
            moved.iter().filter(|item| found.texts.get(&Part::Item.key(store, &item.key)) == Some(&item.text));
        let keys = unchanged.flat_map(|item| Part::ALL.map(|part| part.key(store, &item.key)));
        if self.from != GUEST {
            // Should that account come back, this browser must fetch all of it again.
            io.store(&self.from, Store::IndexedDb, Operation::Clear(keys_under(BOOKMARK)));
        }
        let removals = keys.map(|key| Change { was: found.get(&key), key, text: None });
        io.store(&self.from, store, Operation::Write(removals.collect()));
    }

    fn take_settings(&mut self, (taken, declined): (u64, u64), saves: &mut Saves, io: &mut Io) {
        let Some(mut settings) = self.notes.get(SETTINGS).and_then(|text| serde_json::from_str::<Settings>(text).ok())
        else {
            return;
        };
        if saves.note(&self.note(ASKED)).is_some() {
            settings.drop_fresh_start();
        }
        let all = settings.0.len();
        settings.0.retain(|_, choice| declined < choice.at && choice.at <= taken);
        saves.merge_settings(&settings);
        if settings.0.len() == all && saves.has_stored_settings() && self.unlisted.is_empty() {
            self.remove_note(SETTINGS, io);
        }
    }

    /// An earlier release's notes become the player's facts. Nobody needs a lost
    /// account's other notes, and without them it is no longer found.
    fn take_notes(&mut self, (taken, declined): (u64, u64), saves: &mut Saves, io: &mut Io) {
        if taken <= declined || !self.unlisted.is_empty() || !self.moved.is_empty() {
            return;
        }
        for (name, text) in self.notes.clone() {
            let is_a_wish = name.starts_with(crate::player::challenge::WISHED);
            if is_a_wish {
                saves.set_note(&name, Some(text.clone()));
            }
            let facts = saves.facts_of_note(&name, &text);
            let is_needless = self.from != GUEST && name != SETTINGS && !name.starts_with("unreadable.");
            if facts.as_ref().map_or(is_needless || is_a_wish, |facts| saves.keep_facts(facts)) {
                self.remove_note(&name, io);
            }
        }
    }

    fn remove_note(&mut self, name: &str, io: &mut Io) {
        let removal = Change { key: name.to_owned(), was: self.notes.remove(name), text: None };
        io.store(&self.from, Store::LocalStorage, Operation::Write(vec![removal]));
    }
}

/// What the guest did at this browser up to this time is the member's.
pub fn taken_from_guest_until(saves: &Saves) -> Option<u64> {
    answered_until(saves, GUEST, TAKEN)
}

pub fn declined_from_guest_until(saves: &Saves) -> u64 {
    answered_until(saves, GUEST, DECLINED).unwrap_or(0)
}

fn answered_until(saves: &Saves, owner: &str, answer: &str) -> Option<u64> {
    saves.note(&format!("{owner}.{answer}"))?.parse().ok()
}
