//! One game in memory, and how each shelf and the server stand with it.

use engine::{Attempt, AttemptId, Summary};

use super::keys::Part;
use crate::storage::{Change, Found, Shelf, json, set_aside};

/// What a shelf has of one game, by [`Part`].
pub type Texts = [Option<String>; 3];

const UNSENT: usize = Part::Unsent as usize;
const GAME: usize = Part::Game as usize;
const SUMMARY: usize = Part::Summary as usize;

#[derive(Default)]
struct Copy {
    /// Nothing until the shelf has been read, which is not the same as the game's not being there.
    texts: Option<Texts>,
    /// Its game can't be read, or merged with ours, and is to be set aside.
    is_damaged: bool,
}

/// A game as it was sent to the server.
pub struct Parcel {
    pub id: AttemptId,
    pub text: String,
    attempt: Attempt,
    change: u32,
}

pub struct Held {
    pub id: AttemptId,
    /// Nothing until a shelf gives it, and for good if none has it.
    game: Option<(Attempt, String)>,
    pub summary: Option<Summary>,
    /// It has been asked for, and so stays in memory and on the near shelf, whatever its date.
    pub is_in_use: bool,
    /// Another tab has it open, and will send the time that its clock adds.
    pub is_shared: bool,
    copies: [Copy; 2],
    /// Goes up at each change that the server should hear of.
    change: u32,
    acknowledged_change: u32,
    /// Only the clock has moved since the last change. That goes along with the next request, but starts none.
    has_drifted: bool,
    /// A copy that the server is known to have all of.
    on_server: Option<Attempt>,
    /// By shelf: it has been without a mark since the server last answered. A mark there now is that of a tab which
    /// has yet to hear, and would put it back as often as we took it off.
    was_unmarked: [bool; 2],
    /// The game as it now is has been on a shelf. A tab that took it off the near one had it safe on the far one.
    has_been_stored: bool,
}

impl Held {
    pub fn new(id: AttemptId) -> Self {
        Self {
            id,
            game: None,
            summary: None,
            is_in_use: false,
            is_shared: false,
            copies: Default::default(),
            change: 0,
            acknowledged_change: 0,
            has_drifted: false,
            on_server: None,
            was_unmarked: [false; 2],
            has_been_stored: false,
        }
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.game.as_ref().map(|(attempt, _)| attempt)
    }

    pub fn text(&self) -> Option<&String> {
        self.game.as_ref().map(|(_, text)| text)
    }

    /// Nothing has happened in it, so it is kept near for a reload, and nowhere else.
    pub fn is_blank(&self) -> bool {
        self.attempt().is_some_and(|attempt| attempt.is_blank() && attempt.played_ms() == 0)
    }

    /// Merges in another copy. False, with nothing changed, if they can't be merged.
    pub fn merge(&mut self, other: &Attempt) -> bool {
        let mut merged = other.clone();
        if self.attempt().is_some_and(|ours| merged.merge(ours).is_err()) {
            return false;
        }
        if self.attempt() != Some(&merged) {
            self.summary = Some(merged.summary());
            let text = json(&merged);
            (self.game, self.has_been_stored) = (Some((merged, text)), false);
        }
        true
    }

    pub fn is_read(&self, shelf: Shelf) -> bool {
        self.copies[shelf as usize].texts.is_some()
    }

    pub fn forget(&mut self, shelf: Shelf) {
        self.copies[shelf as usize] = Copy::default();
    }

    /// Takes in what a shelf has. False if that is damaged.
    pub fn read(&mut self, shelf: Shelf, found: &Found) -> bool {
        let texts = Part::ALL.map(|part| found.get(&part.key(shelf, self.id)));
        let stored = texts[GAME].as_ref();
        let before = self.text().cloned();
        let is_damaged = stored.is_some_and(|text| Some(text) != self.text() && !self.merge_text(text));
        // Where two copies differ, nothing says that the server has the difference.
        let differs = before.is_some() && stored != before.as_ref() && (stored.is_some() || shelf == Shelf::Far);
        if (differs || texts[UNSENT].is_some() && !self.is_owed()) && !self.is_all_on_server() {
            let is_being_timed = self.is_shared || self.has_drifted;
            if is_being_timed && self.is_play_on_server() { self.drift() } else { self.owe() }
        }
        self.written(shelf, texts);
        self.copies[shelf as usize].is_damaged = is_damaged;
        // Gone with its summary, it hasn't been lost: another tab has moved it into an account.
        if self.is_missing() && self.copies.iter().flat_map(|copy| &copy.texts).all(|texts| texts[SUMMARY].is_none()) {
            self.summary = None;
        }
        !is_damaged
    }

    pub fn written(&mut self, shelf: Shelf, texts: Texts) {
        self.has_been_stored |= texts[GAME].is_some() && texts[GAME].as_ref() == self.text();
        self.was_unmarked[shelf as usize] |= texts[UNSENT].is_none();
        self.copies[shelf as usize] = Copy { texts: Some(texts), is_damaged: false };
    }

    /// Whether both shelves have been read, and neither has the game.
    pub fn is_missing(&self) -> bool {
        self.game.is_none() && self.is_read(Shelf::Near) && self.is_read(Shelf::Far)
    }

    /// What the far shelf should hold, once that can be told.
    pub fn wanted_far(&self, is_member: bool) -> Option<Texts> {
        if self.game.is_none() && !self.is_missing() {
            return None;
        }
        let texts = [self.mark(Shelf::Far, is_member), self.text().cloned(), self.summary.as_ref().map(json)];
        Some(if self.is_blank() { Texts::default() } else { texts })
    }

    /// What the near shelf should hold: the game if it is recent, or if it has nowhere else to be.
    pub fn wanted_near(&self, is_member: bool, is_recent: bool, is_far_failing: bool) -> Option<Texts> {
        let now = self.copies[Shelf::Near as usize].texts.as_ref()?;
        let is_recent = is_recent || self.is_in_use;
        let is_safe = if self.is_blank() { self.has_been_stored } else { self.is_far_current(is_member) };
        let belongs = match now[GAME] {
            Some(_) => is_recent || !is_safe || self.has_others_mark(Shelf::Near),
            None => !is_safe && !self.has_been_stored && (is_recent || is_far_failing),
        };
        if !belongs {
            return is_safe.then(Texts::default);
        }
        // Summaries here are those of 0.1.0, whose pages make one anew when it has gone.
        let summary = now[SUMMARY].clone().filter(|_| now[GAME].as_ref() == self.text());
        Some([self.mark(Shelf::Near, is_member), Some(self.text()?.clone()), summary])
    }

    /// The changes that bring a shelf to `wanted`, if it isn't there.
    pub fn changes(&self, shelf: Shelf, wanted: &Texts, unique: u64) -> Option<Vec<Change>> {
        let copy = &self.copies[shelf as usize];
        let now = copy.texts.as_ref().filter(|&now| now != wanted)?;
        let damaged = now[GAME].as_ref().filter(|_| copy.is_damaged);
        let aside = damaged.map(|text| set_aside(&Part::Game.key(Shelf::Near, self.id), text, unique));
        let change = |part: Part| Change {
            key: part.key(shelf, self.id),
            was: now[part as usize].clone(),
            text: wanted[part as usize].clone(),
        };
        Some(aside.into_iter().chain(Part::ALL.map(change)).collect())
    }

    pub fn is_far_current(&self, is_member: bool) -> bool {
        let texts = &self.copies[Shelf::Far as usize].texts;
        texts.is_some() && *texts == self.wanted_far(is_member)
    }

    /// Whether the near shelf has nothing of it, so that it needn't stay in memory.
    pub fn is_off_near(&self) -> bool {
        self.copies[Shelf::Near as usize].texts == Some(Texts::default())
    }

    /// Whether the server has yet to hear of a change.
    pub fn is_owed(&self) -> bool {
        self.change != self.acknowledged_change && !self.is_blank() && !self.is_missing()
    }

    pub fn is_unsent(&self) -> bool {
        self.is_owed() || self.has_drifted && !self.is_blank()
    }

    pub fn is_all_on_server(&self) -> bool {
        self.on_server.is_some() && self.on_server.as_ref() == self.attempt()
    }

    pub fn owe(&mut self) {
        self.change += 1;
    }

    pub fn drift(&mut self) {
        self.has_drifted = true;
    }

    pub fn parcel(&self) -> Option<Parcel> {
        let (attempt, text) = self.game.clone()?;
        Some(Parcel { id: self.id, text, attempt, change: self.change })
    }

    pub fn acknowledge(&mut self, parcel: Parcel) {
        self.acknowledged_change = parcel.change;
        (self.on_server, self.was_unmarked) = (Some(parcel.attempt), [false; 2]);
        self.has_drifted &= !self.is_all_on_server();
    }

    /// Merges in the server's copy. Whatever we have beyond it is owed.
    pub fn receive(&mut self, theirs: &Attempt) {
        if self.merge(theirs) && self.attempt() == Some(theirs) {
            let parcel = self.parcel().expect("it has just been merged");
            self.acknowledge(parcel);
        } else {
            self.owe();
        }
    }

    /// The server may have lost what it was known to have.
    pub fn doubt(&mut self) {
        self.on_server = None;
        self.copies = Default::default();
    }

    fn merge_text(&mut self, text: &str) -> bool {
        serde_json::from_str(text).is_ok_and(|stored: Attempt| stored.id() == self.id && self.merge(&stored))
    }

    /// Whether the server has everything but the latest reading of the clock.
    fn is_play_on_server(&self) -> bool {
        let timeless = |attempt: &Attempt| {
            let mut attempt = attempt.clone();
            attempt.set_played_ms(u64::MAX);
            attempt
        };
        self.on_server.is_some() && self.on_server.as_ref().map(timeless) == self.attempt().map(timeless)
    }

    fn has_others_mark(&self, shelf: Shelf) -> bool {
        let is_marked = self.copies[shelf as usize].texts.as_ref().is_some_and(|texts| texts[UNSENT].is_some());
        is_marked && self.was_unmarked[shelf as usize] && self.is_all_on_server()
    }

    fn mark(&self, shelf: Shelf, is_member: bool) -> Option<String> {
        (is_member && self.is_unsent() || self.has_others_mark(shelf)).then(|| "1".to_owned())
    }
}
