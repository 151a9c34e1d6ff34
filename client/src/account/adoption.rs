//! Moves what was played as a guest into the account, if it is the member's own.
//!
//! Signing up says that it is. After signing in the member is asked, since a stranger may have used the browser. A
//! game leaves the guest only once the account has it safe, so this can be cut short at any point and begun again.

use engine::{Attempt, AttemptId};
use protocol::settings::Settings;

use crate::challenge;
use crate::port::{Alarm, Backoff, Event, Port, Ticket};
use crate::saves::{Part, SETTINGS, Saves};
use crate::storage::{Change, Found, GUEST, Operation, Outcome, Shelf};

/// Notes of the member's: the guest's play up to this time is theirs, or is not. `app/js/boot.js` writes the first.
const TAKEN: &str = "guest.taken";
const DECLINED: &str = "guest.declined";
/// The member has been asked, so the account is older than the guest's play, and may have games of its own.
const ASKED: &str = "guest.asked";
/// How many games are replayed before the page gets a turn.
const BATCH: usize = 100;

/// One of the guest's games, as it lies on a shelf.
struct Item {
    shelf: Shelf,
    id: AttemptId,
    text: String,
    /// The keys that go with it: its summary and the like.
    keys: Vec<Change>,
}

#[derive(Default)]
pub struct Adoption {
    /// How many of the guest's shelves have been listed, the near one first.
    listed: usize,
    listing: Option<Ticket>,
    backoff: Backoff,
    unread: Vec<Item>,
    /// With when each was last touched, and whether it has any play in it.
    undecided: Vec<(Item, u64, bool)>,
    /// Saved for the member, and soon to be removed from the guest.
    moving: Vec<Item>,
    settings: Option<String>,
    /// What else is on the guest's near shelf, which includes the notes of their challenges.
    notes: Vec<(String, String)>,
    has_declined_games: bool,
    breath: Alarm,
}

impl Adoption {
    /// How many games await the member's word.
    pub fn question(&self) -> Option<usize> {
        let mut games: Vec<_> = self.undecided.iter().filter(|item| item.2).map(|item| item.0.id).collect();
        games.sort_unstable();
        games.dedup();
        Some(games.len()).filter(|&games| games > 0 && !self.is_looking())
    }

    pub fn answer(&mut self, is_mine: bool, saves: &mut Saves, port: &Port) {
        if self.question().is_some() {
            let until = self.undecided.iter().map(|item| item.1).fold(port.now.date, u64::max);
            saves.set_note(if is_mine { TAKEN } else { DECLINED }, Some(until.to_string()));
            saves.set_note(ASKED, Some(true.to_string()));
        }
    }

    pub fn hear(&mut self, event: &Event, port: &mut Port) {
        let Event::Stored(ticket, outcome) = event else { return };
        if self.listing.take_if(|listing| listing == ticket).is_none() {
            return;
        }
        let Outcome::Done(found) = outcome else { return self.backoff.fail(port) };
        let shelf = self.next_shelf();
        self.unread.extend(items(shelf, found));
        if shelf == Shelf::Near {
            self.settings = found.get(SETTINGS);
            self.notes = found.0.iter().filter(|(key, _)| Part::of(shelf, key).is_none()).cloned().collect();
        }
        self.listed += 1;
        self.backoff.succeed();
    }

    pub fn settle(&mut self, saves: &mut Saves, port: &mut Port) {
        if !saves.is_loaded() {
            return;
        }
        let time = |name| saves.note(name).and_then(|text| text.parse().ok()).unwrap_or(0);
        let (taken, declined): (u64, u64) = (time(TAKEN), time(DECLINED));
        // The member may have answered, here or in another tab.
        let decided = self.undecided.extract_if(.., |item| item.1 <= taken.max(declined));
        self.unread.extend(decided.map(|item| item.0));

        for item in self.moving.extract_if(.., |item| saves.is_safe(item.id)) {
            port.store(GUEST, item.shelf, Operation::Write(item.keys));
        }
        if self.breath.rings(port) || !self.breath.is_set() {
            self.sort(taken, declined, saves, port);
        }
        self.take_settings(taken, declined, saves, port);

        // The near shelf has the latest games. If they were all declined, so were the rest.
        if self.listed == 1 && self.has_declined_games && self.undecided.is_empty() && taken <= declined {
            self.listed = 2;
        }
        if self.listed < 2 && self.listing.is_none() && self.unread.is_empty() && self.backoff.allows_a_try(port) {
            self.listing = Some(port.store(GUEST, self.next_shelf(), Operation::List("")));
        }
    }

    pub fn is_looking(&self) -> bool {
        self.listed < 2 && !self.backoff.is_failing() || !self.unread.is_empty()
    }

    fn next_shelf(&self) -> Shelf {
        if self.listed == 0 { Shelf::Near } else { Shelf::Far }
    }

    fn sort(&mut self, taken: u64, declined: u64, saves: &mut Saves, port: &mut Port) {
        for mut item in self.unread.split_off(self.unread.len().saturating_sub(BATCH)) {
            // A damaged one stays the guest's, who is told of it.
            let Ok(attempt) = serde_json::from_str::<Attempt>(&item.text) else { continue };
            match attempt.touched_at() {
                at if at <= declined => self.has_declined_games = true,
                at if at > taken => self.undecided.push((item, at, !attempt.is_blank())),
                _ => {
                    saves.put(&attempt);
                    let inherited =
                        self.notes.extract_if(.., |note| challenge::inherit(note, &attempt.summary(), saves));
                    item.keys.extend(inherited.filter(|_| item.shelf == Shelf::Near).map(|note| removal(&note)));
                    self.moving.push(item);
                }
            }
        }
        if !self.unread.is_empty() {
            self.breath = Alarm::after(0, port);
        }
    }

    fn take_settings(&mut self, taken: u64, declined: u64, saves: &mut Saves, port: &mut Port) {
        let Some(mut settings) = self.settings.as_ref().and_then(|text| serde_json::from_str::<Settings>(text).ok())
        else {
            return;
        };
        if saves.note(ASKED).is_some() {
            settings.drop_fresh_start();
        }
        let all = settings.0.len();
        settings.0.retain(|_, choice| declined < choice.at && choice.at <= taken);
        saves.merge_settings(&settings);
        if settings.0.len() == all && saves.has_stored_settings() && self.listed == 2 {
            let removal = Change { key: SETTINGS.to_owned(), was: self.settings.take(), text: None };
            port.store(GUEST, Shelf::Near, Operation::Write(vec![removal]));
        }
    }
}

fn removal((key, text): &(String, String)) -> Change {
    Change { key: key.clone(), was: Some(text.clone()), text: None }
}

fn items(shelf: Shelf, found: &Found) -> Vec<Item> {
    let mut parts: Vec<_> = found.0.iter().filter_map(|entry| Some((Part::of(shelf, &entry.0)?, entry))).collect();
    parts.sort_unstable_by_key(|((_, id), _)| *id);
    let items = parts.chunk_by(|one, next| one.0.1 == next.0.1).filter_map(|parts| {
        let &((_, id), (_, text)) = parts.iter().find(|((part, _), _)| *part == Part::Game)?;
        Some(Item { shelf, id, text: text.clone(), keys: parts.iter().map(|part| removal(part.1)).collect() })
    });
    items.collect()
}
