//! Remembers each challenge whose link the player has opened, and tells the server how their entry stands.
//!
//! The entry is worked out from the saved games, so it doesn't matter by which link, tab or device the deal was played.

use std::collections::BTreeMap;

use engine::{Deal, Outcome, Summary};
use protocol::challenge::{Id, Invitation, OPEN_DAYS};
use serde::{Deserialize, Serialize};

use super::upload::{Delivery, Purpose, Upload};
use crate::io::storage::json;
use crate::io::{DAY_MS, Event, Io};
use crate::player::facts;
use crate::player::saves::Saves;

/// Begins the name of a note that says which state of an entry the server has answered for.
const ANSWERED: &str = "entered.";

/// The challenge that a page is about.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Opened {
    pub invitation: Invitation,
    /// The player's entry, if the page was drawn with it.
    pub entered: Option<Summary>,
}

#[derive(Default)]
pub struct Entries {
    opened: Option<Opened>,
    has_noted_opened: bool,
    /// Those that still take entries, the last opened first, as of this version of the facts.
    open: (u32, Vec<Invitation>),
    /// By the challenge's id, each with the state of the entry that it tells of.
    uploads: BTreeMap<String, (String, Upload)>,
}

/// It changes when the server should hear of the entry again: at its first move, and at each result.
fn state(entry: &Summary) -> String {
    let result_at = if entry.is_decided() { entry.at } else { 0 };
    json(&(entry.id, entry.outcome, entry.is_final(), result_at))
}

fn entry<'a>(id: &Id, saves: &'a Saves) -> Option<&'a Summary> {
    engine::entry(saves.games_of(id.variant(), Some(id.seed())))
}

fn answered(id: &Id) -> String {
    format!("{ANSWERED}{}", id.as_str())
}

impl Entries {
    pub fn new(opened: Option<Opened>) -> Self {
        Self { opened, ..Self::default() }
    }

    /// The challenge that a deal belongs to.
    pub fn invitation(&self, deal: &Deal) -> Option<&Invitation> {
        let mut all = self.opened.iter().map(|opened| &opened.invitation).chain(&self.open.1);
        all.find(|each| (each.id.variant(), Some(each.id.seed())) == (deal.variant(), deal.seed()))
    }

    /// The challenge that this page is about, if the player was done with it before they came.
    pub fn finished(&self, saves: &Saves) -> Option<&Id> {
        let id = &self.opened.as_ref()?.invitation.id;
        entry(id, saves).filter(|entry| entry.outcome != Outcome::Open && !entry.is_in_progress()).map(|_| id)
    }

    pub fn unplayed(&self, saves: &Saves) -> Vec<Invitation> {
        self.open.1.iter().filter(|each| entry(&each.id, saves).is_none()).cloned().collect()
    }

    /// Of the entry in the challenge that this page is about, once the games have been read.
    pub fn delivery(&self) -> Option<Delivery> {
        let id = &self.opened.as_ref().filter(|_| self.has_noted_opened)?.invitation.id;
        Some(self.uploads.get(id.as_str()).map(|(_, upload)| upload.delivery.clone()).unwrap_or_default())
    }

    pub fn handle(&mut self, event: &Event, io: &mut Io) {
        self.uploads.values_mut().for_each(|(_, upload)| upload.handle(event, io));
    }

    pub fn poll(&mut self, saves: &mut Saves, io: &mut Io) {
        if !saves.is_loaded() {
            return;
        }
        self.note_opened(saves, io);
        if self.open.0 != saves.facts_version() {
            self.open = (saves.facts_version(), still_open(saves, io));
            self.forget_closed(saves);
        }
        for id in self.open.1.iter().map(|each| each.id.clone()).collect::<Vec<_>>() {
            self.follow(&id, saves, io);
        }
    }

    fn note_opened(&mut self, saves: &mut Saves, io: &Io) {
        let Some(Opened { invitation, entered }) = self.opened.as_mut().filter(|_| !self.has_noted_opened) else {
            return;
        };
        self.has_noted_opened = true;
        let name = facts::challenge(&invitation.id);
        let earlier = still_open(saves, io).into_iter().find(|each| each.id == invitation.id);
        // A page from the offline cache doesn't know the score to beat.
        invitation.rival = invitation.rival.take().or(earlier.as_ref().and_then(|earlier| earlier.rival.clone()));
        if earlier.as_ref() != Some(invitation) {
            saves.set_fact(name, json(invitation), io.now.date);
        }
        saves.set_note(&answered(&invitation.id), entered.as_ref().map(state));
    }

    fn forget_closed(&self, saves: &mut Saves) {
        let is_closed =
            |name: &&str| name.starts_with(ANSWERED) && self.open.1.iter().all(|each| answered(&each.id) != *name);
        let closed: Vec<_> = saves.notes().map(|(name, _)| name).filter(is_closed).map(str::to_owned).collect();
        closed.iter().for_each(|name| saves.set_note(name, None));
    }

    fn follow(&mut self, id: &Id, saves: &mut Saves, io: &mut Io) {
        let Some((game, state)) = entry(id, saves).map(|entry| (entry.id, state(entry))) else { return };
        let is_news = match self.uploads.get(id.as_str()) {
            Some((told, upload)) => *told != state && !upload.awaits_reply(),
            None => saves.note(&answered(id)) != Some(&state),
        };
        if is_news {
            self.uploads.insert(id.as_str().to_owned(), (state, Upload::new(game, Purpose::Enter(id.clone()))));
        }
        if let Some((told, upload)) = self.uploads.get_mut(id.as_str()) {
            upload.poll(saves, io);
            if upload.take_answer() {
                saves.set_note(&answered(id), Some(told.clone()));
            }
        }
    }
}

fn still_open(saves: &Saves, io: &Io) -> Vec<Invitation> {
    let mut open: Vec<_> =
        saves.facts(facts::CHALLENGES).filter(|fact| fact.at + OPEN_DAYS * DAY_MS > io.now.date).collect();
    open.sort_by_cached_key(|fact| std::cmp::Reverse(fact.at));
    open.into_iter().filter_map(|fact| serde_json::from_str(&fact.value).ok()).collect()
}
