//! One item in memory, and how each store and the server stand with it.

use engine::Summary;

use super::item::{Item, Key};
use super::keys::Part;
use crate::io::storage::{Change, Found, Store, json, set_aside};

/// What a store has of one item, by [`Part`].
pub type Texts = [Option<String>; 3];
/// What it should have.
pub type Wanted<'a> = [Option<&'a str>; 3];

const UNSENT: usize = Part::Unsent as usize;
const ITEM: usize = Part::Item as usize;
const SUMMARY: usize = Part::Summary as usize;

/// The two texts of an unsent mark. Signing out warns only of the first, which `app/js/boot.js` knows too.
const PLAY: &str = "1";
const ONLY_TIMES: &str = "0";

#[derive(Default)]
struct Copy {
    /// Nothing until the store has been read, which is not the same as the item's not being there.
    texts: Option<Texts>,
    /// Its item can't be read, or merged with ours, and is to be set aside.
    is_damaged: bool,
}

/// An item as it was sent to the server.
pub struct Sent {
    pub item: Item,
    pub text: String,
    change: u32,
}

pub struct Loaded {
    pub key: Key,
    /// Nothing until a store gives it, and for good if none has it.
    item: Option<(Item, String)>,
    summary: Option<(Summary, String)>,
    /// It has been asked for, and so stays in memory and in localStorage, whatever its date.
    pub is_in_use: bool,
    /// Another tab has it open, and will send the time that its clock adds.
    pub is_shared: bool,
    copies: [Copy; 2],
    /// Goes up at each change that the server should hear of.
    change: u32,
    is_due: bool,
    /// Only the clock has moved since the last change. That goes along with the next request, but starts none.
    has_drifted: bool,
    /// What the server lacks is more than the time for which the game was looked at.
    has_play: bool,
    /// A copy that the server is known to have all of.
    on_server: Option<Item>,
    /// By store: it has been without a mark since the server last answered. A mark there now is that of a tab which
    /// has yet to hear, and would put it back as often as we took it off.
    was_unmarked: [bool; 2],
    /// The item as it now is has been stored. A tab that took it out of localStorage had it safe in IndexedDB.
    has_been_stored: bool,
}

impl Loaded {
    pub fn new(key: Key, summary: Option<Summary>) -> Self {
        Self {
            key,
            item: None,
            summary: summary.map(with_text),
            is_in_use: false,
            is_shared: false,
            copies: Default::default(),
            change: 0,
            is_due: false,
            has_drifted: false,
            has_play: false,
            on_server: None,
            was_unmarked: [false; 2],
            has_been_stored: false,
        }
    }

    pub fn item(&self) -> Option<&Item> {
        self.item.as_ref().map(|(item, _)| item)
    }

    pub fn text(&self) -> Option<&str> {
        self.item.as_ref().map(|(_, text)| text.as_str())
    }

    pub fn summary(&self) -> Option<&Summary> {
        self.summary.as_ref().map(|(summary, _)| summary)
    }

    /// Nothing has happened in it, so it is kept in localStorage for a reload, and nowhere else.
    pub fn is_blank(&self) -> bool {
        self.item().and_then(Item::attempt).is_some_and(|attempt| attempt.is_blank() && attempt.played_ms() == 0)
    }

    /// Merges in another copy, and says whether that changed anything. Nothing if they can't be merged.
    pub fn merge(&mut self, other: &Item) -> Option<bool> {
        let mut merged = other.clone();
        if self.item().is_some_and(|ours| !merged.merge(ours)) {
            return None;
        }
        let has_changed = self.item() != Some(&merged);
        if has_changed {
            self.summary = merged.summary().map(with_text);
            let text = merged.text();
            (self.item, self.has_been_stored) = (Some((merged, text)), false);
        }
        Some(has_changed)
    }

    pub fn is_read(&self, store: Store) -> bool {
        self.texts(store).is_some()
    }

    pub fn forget(&mut self, store: Store) {
        self.copies[store as usize] = Copy::default();
    }

    /// Takes in what a store has. False if that is damaged.
    pub fn read(&mut self, store: Store, found: &Found) -> bool {
        let texts = Part::ALL.map(|part| found.get(&part.key(store, &self.key)));
        let (mark, stored) = (texts[UNSENT].as_deref(), texts[ITEM].as_deref());
        // Where two copies differ, nothing says that the server has the difference.
        let differs = self.item.is_some() && stored != self.text() && (stored.is_some() || store == Store::IndexedDb);
        let is_damaged = stored.is_some_and(|text| Some(text) != self.text() && !self.merge_text(text));
        if (differs || mark.is_some() && !self.is_due()) && !self.is_all_on_server() {
            let is_being_timed = self.is_shared || self.has_drifted;
            if is_being_timed && self.is_play_on_server() { self.drift() } else { self.mark_unsent(false) }
        }
        self.has_play |= mark == Some(PLAY) && !self.is_all_on_server();
        self.written(store, texts);
        self.copies[store as usize].is_damaged = is_damaged;
        if self.is_missing() {
            self.keep_lost_result();
        }
        !is_damaged
    }

    pub fn written(&mut self, store: Store, texts: Texts) {
        self.has_been_stored |= texts[ITEM].is_some() && texts[ITEM].as_deref() == self.text();
        self.was_unmarked[store as usize] |= texts[UNSENT].is_none();
        self.copies[store as usize] = Copy { texts: Some(texts), is_damaged: false };
    }

    /// Whether both stores have been read, and neither has the item.
    pub fn is_missing(&self) -> bool {
        self.item.is_none() && self.is_read(Store::LocalStorage) && self.is_read(Store::IndexedDb)
    }

    /// A result whose moves are lost still counts. An unfinished game can't be opened, so it isn't listed.
    pub fn drop_lost_game(&mut self) {
        if self.is_missing() {
            self.summary.take_if(|(summary, _)| !summary.counts() || summary.is_in_progress());
        }
    }

    /// What IndexedDB should hold, once that can be told.
    pub fn wanted_in_database(&self, is_member: bool) -> Option<Wanted<'_>> {
        if self.item.is_none() && !self.is_missing() {
            return None;
        }
        let summary = self.summary.as_ref().map(|(_, text)| text.as_str());
        Some(if self.is_blank() { [None; 3] } else { [self.mark(Store::IndexedDb, is_member), self.text(), summary] })
    }

    /// What localStorage should hold: the item if it is recent, or if it has nowhere else to be.
    pub fn wanted_locally(&self, is_member: bool, is_recent: bool, is_database_failing: bool) -> Option<Wanted<'_>> {
        let now = self.texts(Store::LocalStorage)?;
        let is_recent = is_recent || self.is_in_use;
        let is_safe = if self.is_blank() { self.has_been_stored } else { self.is_in_database(is_member) };
        let belongs = match now[ITEM] {
            Some(_) => is_recent || !is_safe || self.others_mark(Store::LocalStorage).is_some(),
            None => !is_safe && !self.has_been_stored && (is_recent || is_database_failing),
        };
        if !belongs {
            return is_safe.then_some([None; 3]);
        }
        Some([self.mark(Store::LocalStorage, is_member), Some(self.text()?), None])
    }

    /// The changes that bring a store to `wanted`, if it isn't there.
    pub fn changes(&self, store: Store, wanted: Wanted, unique: u64) -> Option<Vec<Change>> {
        let now = self.texts(store).filter(|_| !self.holds(store, wanted))?;
        let damaged = now[ITEM].as_ref().filter(|_| self.copies[store as usize].is_damaged);
        let aside = damaged.map(|text| set_aside(&Part::Item.key(Store::LocalStorage, &self.key), text, unique));
        let change = |part: Part| Change {
            key: part.key(store, &self.key),
            was: now[part as usize].clone(),
            text: wanted[part as usize].map(str::to_owned),
        };
        Some(aside.into_iter().chain(Part::ALL.map(change)).collect())
    }

    /// Whether IndexedDB has it just as it is here.
    pub fn is_in_database(&self, is_member: bool) -> bool {
        self.wanted_in_database(is_member).is_some_and(|wanted| self.holds(Store::IndexedDb, wanted))
    }

    /// Whether localStorage has nothing of it, so that it needn't stay in memory.
    pub fn is_out_of_local_storage(&self) -> bool {
        self.holds(Store::LocalStorage, [None; 3])
    }

    /// Whether it calls for a request to the server.
    pub fn is_due(&self) -> bool {
        self.is_due && !self.is_blank() && !self.is_missing()
    }

    pub fn is_unsent(&self) -> bool {
        self.is_due() || self.has_drifted && !self.is_blank()
    }

    pub fn has_unsent_play(&self) -> bool {
        self.is_due() && self.has_play
    }

    pub fn is_all_on_server(&self) -> bool {
        self.on_server.is_some() && self.on_server.as_ref() == self.item()
    }

    pub fn mark_unsent(&mut self, is_play: bool) {
        self.change += 1;
        self.is_due = true;
        self.has_play |= is_play;
    }

    pub fn drift(&mut self) {
        self.has_drifted = true;
    }

    pub fn to_send(&self) -> Option<Sent> {
        let (item, text) = self.item.clone()?;
        Some(Sent { item, text, change: self.change })
    }

    pub fn acknowledge(&mut self, sent: Sent) {
        (self.on_server, self.was_unmarked) = (Some(sent.item), [false; 2]);
        if self.is_all_on_server() {
            (self.is_due, self.has_drifted, self.has_play) = (false, false, false);
        } else if self.is_play_on_server() {
            self.is_due &= sent.change != self.change;
            self.has_play = false;
        }
    }

    /// Merges in the server's copy. Whatever we have beyond it is unsent.
    pub fn receive(&mut self, theirs: Item) {
        if self.merge(&theirs).is_some() && self.item() == Some(&theirs) {
            self.acknowledge(Sent { item: theirs, text: String::new(), change: self.change });
        } else {
            self.mark_unsent(true);
        }
    }

    /// The server may have lost what it was known to have.
    pub fn doubt(&mut self) {
        self.on_server = None;
        self.copies = Default::default();
    }

    fn texts(&self, store: Store) -> Option<&Texts> {
        self.copies[store as usize].texts.as_ref()
    }

    fn holds(&self, store: Store, wanted: Wanted) -> bool {
        self.texts(store).is_some_and(|texts| texts.iter().map(Option::as_deref).eq(wanted))
    }

    fn merge_text(&mut self, text: &str) -> bool {
        Item::read(&self.key, text).and_then(|stored| self.merge(&stored)).is_some()
    }

    /// Gone with its summary, it hasn't been lost: another tab has moved it into an account.
    fn keep_lost_result(&mut self) {
        let has_summary = self.copies.iter().flat_map(|copy| &copy.texts).any(|texts| texts[SUMMARY].is_some());
        self.summary = self.summary.take().filter(|_| has_summary).map(|(mut summary, _)| {
            if summary.first_move_at == 0 {
                summary.first_move_at = summary.at;
            }
            with_text(summary)
        });
    }

    /// Whether the server has everything but the latest reading of the clock.
    fn is_play_on_server(&self) -> bool {
        let timeless = |item: Option<&Item>| {
            let mut attempt = item?.attempt()?.clone();
            attempt.set_played_ms(u64::MAX);
            Some(attempt)
        };
        timeless(self.on_server.as_ref()).is_some_and(|on_server| Some(on_server) == timeless(self.item()))
    }

    fn others_mark(&self, store: Store) -> Option<&str> {
        self.texts(store)?[UNSENT].as_deref().filter(|_| self.was_unmarked[store as usize] && self.is_all_on_server())
    }

    fn mark(&self, store: Store, is_member: bool) -> Option<&str> {
        let own = if self.has_play { PLAY } else { ONLY_TIMES };
        (is_member && self.is_unsent()).then_some(own).or_else(|| self.others_mark(store))
    }
}

fn with_text(summary: Summary) -> (Summary, String) {
    (summary, json(&summary))
}
