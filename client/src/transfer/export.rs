//! Writes the export a page of games at a time.

use std::collections::BTreeSet;
use std::ops::Range;

use serde_json::value::RawValue;
use words::transfer::Message as Report;

use crate::library::Library;
use crate::port::{Effect, Event, Port, Ticket};
use crate::saves::{BATCH, Saves, game_keys};
use crate::storage::{Operation, Outcome, Store, json};

pub const VERSION: u32 = 1;

#[derive(Default)]
pub enum Export {
    #[default]
    Idle,
    /// Games are still on their way to this browser.
    Waiting,
    Writing {
        listing: (Ticket, Range<String>),
        /// The games that were written from memory, which may be ahead of IndexedDB.
        written: BTreeSet<String>,
        games: usize,
    },
}

impl Export {
    /// A second press changes nothing.
    pub fn start(&mut self) {
        if let Self::Idle = self {
            *self = Self::Waiting;
        }
    }

    pub fn settle(&mut self, library: &Library, port: &mut Port) -> Option<Report> {
        let saves = &library.saves;
        if !matches!(self, Self::Waiting) || !saves.is_loaded() || library.is_fetching() || library.is_adopting() {
            return None;
        }
        if library.may_lack_games() && saves.game_count() == 0 {
            *self = Self::Idle;
            return Some(Report::AccountUnreachable);
        }
        let (written, texts): (BTreeSet<_>, Vec<_>) =
            saves.loaded_games().map(|(id, text)| (id.to_string(), text)).unzip();
        let (settings, facts) = (json(saves.settings()), json(&saves.facts("").collect::<Vec<_>>()));
        let text =
            format!(r#"{{"version":{VERSION},"settings":{settings},"facts":{facts},"games":[{}"#, texts.join(","));
        port.ask(Effect::Download { text, is_first: true, is_last: false });
        *self = Self::Writing { listing: list(game_keys(), saves, port), games: written.len(), written };
        None
    }

    pub fn hear(&mut self, event: &Event, library: &Library, port: &mut Port) -> Option<Report> {
        let (Self::Writing { listing, written, games }, Event::Stored(ticket, outcome)) = (&mut *self, event) else {
            return None;
        };
        if listing.0 != *ticket {
            return None;
        }
        // A file that lacked some of the games would pass for a backup of them all.
        let (Outcome::Done(found), false) = (outcome, library.saves.is_unreadable()) else {
            *self = Self::Idle;
            return Some(Report::CannotExport);
        };
        let mut text = String::new();
        for (id, game) in &found.texts {
            if !written.contains(id) && serde_json::from_str::<&RawValue>(game).is_ok() {
                text.extend([if *games == 0 { "" } else { "," }, game]);
                *games += 1;
            }
        }
        if let Some(rest) = found.rest_of(&listing.1) {
            port.ask(Effect::Download { text, is_first: false, is_last: false });
            *listing = list(rest, &library.saves, port);
            return None;
        }
        port.ask(Effect::Download { text: text + "]}", is_first: false, is_last: true });
        let report = Report::Exported { games: *games, may_lack_some: library.may_lack_games() };
        *self = Self::Idle;
        Some(report)
    }
}

fn list(keys: Range<String>, saves: &Saves, port: &mut Port) -> (Ticket, Range<String>) {
    (port.store(saves.owner(), Store::IndexedDb, Operation::List(keys.clone(), 5 * BATCH)), keys)
}
