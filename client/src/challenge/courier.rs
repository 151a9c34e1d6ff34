//! Remembers each challenge whose link has been opened here, and sends its entry once there is one.
//!
//! The entry is worked out from the saved games, so it doesn't matter by which link or tab the deal was played.

use engine::Summary;
use protocol::challenge::{Id, Invitation, OPEN_DAYS};
use serde::{Deserialize, Serialize};
use words::Words;
use words::challenge::Message;

use super::entry::{Numbered, entry, is_at, is_retry};
use super::parcel::{Delivery, Errand, Parcel};
use crate::cue::Cue;
use crate::port::{DAY_MS, Event, Port};
use crate::saves::Saves;
use crate::storage::json;

/// `app/js/start.js` looks for these notes too.
const NOTE: &str = "challenge.";

/// The table's side of a [`Courier`], behind a trait so that a guest's WASM leaves it out.
pub trait Challenges {
    fn hear(&mut self, event: &Event, port: &mut Port);
    fn settle(&mut self, saves: &mut Saves, port: &mut Port);
    /// The challenge that a game is an attempt at.
    fn invitation(&self, game: &Summary) -> Option<&Invitation>;
    /// What that challenge keeps in sight. It is worded here, to keep those words out too.
    fn to_beat(&self, game: &Summary, saves: &Saves) -> Option<String>;
}

#[derive(Clone, Serialize, Deserialize)]
struct Note {
    invitation: Invitation,
    /// The server has taken the entry, or won't.
    is_answered: bool,
    /// It is forgotten after this, unless it has an entry to send.
    until: u64,
}

pub struct Courier {
    /// The challenge that this page is about. The server has no entry of the player's in it.
    opened: Option<Invitation>,
    has_noted_it: bool,
    notes: Vec<Note>,
    parcels: Vec<(Id, Parcel)>,
}

impl Courier {
    pub fn new(opened: Option<Invitation>) -> Self {
        Self { opened, has_noted_it: false, notes: Vec::new(), parcels: Vec::new() }
    }

    /// The challenges that have no entry yet.
    pub fn unplayed(&self) -> Vec<Invitation> {
        let is_unplayed = |note: &&Note| !note.is_answered && self.parcel(&note.invitation.id).is_none();
        self.notes.iter().filter(is_unplayed).map(|note| note.invitation.clone()).collect()
    }

    /// Of the entry in the challenge that this page is about, once the games have been read.
    pub fn delivery(&self) -> Option<Delivery> {
        let id = &self.opened.as_ref().filter(|_| self.has_noted_it)?.id;
        Some(self.parcel(id).map(|parcel| parcel.delivery.clone()).unwrap_or_default())
    }

    fn parcel(&self, id: &Id) -> Option<&Parcel> {
        self.parcels.iter().find(|each| each.0 == *id).map(|each| &each.1)
    }

    fn note_opened(&mut self, saves: &mut Saves, port: &mut Port) {
        let Some(opened) = self.opened.as_mut().filter(|_| !self.has_noted_it) else { return };
        self.has_noted_it = true;
        let earlier = read(saves).into_iter().find(|note| note.invitation.id == opened.id);
        opened.rival = opened.rival.take().or(earlier.and_then(|note| note.invitation.rival));
        write(
            &Note { invitation: opened.clone(), is_answered: false, until: port.now.date + OPEN_DAYS * DAY_MS },
            saves,
        );
        if entry(deal(&opened.id), saves).is_some() {
            port.cue(Cue::Replace(opened.id.results_link()));
        }
    }

    fn follow(&mut self, note: &Note, saves: &mut Saves, port: &mut Port) {
        let id = &note.invitation.id;
        if !note.is_answered && self.parcel(id).is_none() {
            self.parcels
                .extend(entry(deal(id), saves).map(|game| (id.clone(), Parcel::new(game, Errand::Enter(id.clone())))));
        }
        match self.parcels.iter_mut().find(|each| each.0 == *id).map(|each| &mut each.1) {
            Some(parcel) if parcel.is_on_its_way() => parcel.settle(saves, port),
            // It is kept a little longer, so that the result still leads to the comparison after a reload.
            Some(parcel) if !note.is_answered && parcel.delivery != Delivery::Nothing => {
                write(&Note { is_answered: true, until: port.now.date + DAY_MS, ..note.clone() }, saves);
            }
            _ if note.until < port.now.date => saves.set_note(&name(id), None),
            _ => {}
        }
    }
}

impl Challenges for Courier {
    fn hear(&mut self, event: &Event, port: &mut Port) {
        self.parcels.iter_mut().for_each(|(_, parcel)| parcel.hear(event, port));
    }

    fn settle(&mut self, saves: &mut Saves, port: &mut Port) {
        if saves.is_loaded() {
            self.note_opened(saves, port);
            self.notes = read(saves);
            self.notes.clone().iter().for_each(|note| self.follow(note, saves, port));
        }
    }

    fn invitation(&self, game: &Summary) -> Option<&Invitation> {
        self.opened
            .iter()
            .chain(self.notes.iter().map(|note| &note.invitation))
            .find(|each| is_at(deal(&each.id), game))
    }

    fn to_beat(&self, game: &Summary, saves: &Saves) -> Option<String> {
        let rival = self.invitation(game)?.rival.clone().map_or(Message::NothingToBeat, Message::ToBeat);
        Some(if is_retry(game, saves) { Message::NotYourEntry } else { rival }.words())
    }
}

/// A member takes over the guest's note of a challenge along with a game of its deal. False if this is no such note.
pub fn inherit((name, text): &(String, String), game: &Summary, saves: &mut Saves) -> bool {
    let is_wanted = name.strip_prefix(NOTE).and_then(Id::read).is_some_and(|id| is_at(deal(&id), game));
    if is_wanted && saves.note(name).is_none() {
        saves.set_note(name, Some(text.clone()));
    }
    is_wanted
}

fn deal(id: &Id) -> Numbered {
    (id.variant(), Some(id.seed()))
}

fn name(id: &Id) -> String {
    format!("{NOTE}{}", id.as_str())
}

fn read(saves: &Saves) -> Vec<Note> {
    saves
        .notes()
        .filter(|(name, _)| name.starts_with(NOTE))
        .filter_map(|(_, text)| serde_json::from_str(text).ok())
        .collect()
}

fn write(note: &Note, saves: &mut Saves) {
    saves.set_note(&name(&note.invitation.id), Some(json(note)));
}
