//! Writes the export a page of games at a time.

use std::collections::BTreeSet;
use std::ops::Range;
use words::{Message, message, sentences};

use serde_json::value::RawValue;

use crate::io::storage::{Operation, Outcome, Store, json};
use crate::io::{Effect, Event, Io, Ticket};
use crate::player::PlayerData;
use crate::player::saves::{BATCH, Saves, game_keys};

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

    pub fn poll(&mut self, player: &PlayerData, io: &mut Io) -> Option<Message> {
        let saves = &player.saves;
        if !matches!(self, Self::Waiting) || !saves.is_loaded() || player.is_fetching() || player.is_adopting() {
            return None;
        }
        if player.may_lack_games() && saves.game_count() == 0 {
            *self = Self::Idle;
            return Some(message!(TransferAccountUnreachable));
        }
        let (written, texts): (BTreeSet<_>, Vec<_>) =
            saves.loaded_games().map(|(id, text)| (id.to_string(), text)).unzip();
        let (settings, facts) = (json(saves.settings()), json(&saves.facts("").collect::<Vec<_>>()));
        let text =
            format!(r#"{{"version":{VERSION},"settings":{settings},"facts":{facts},"games":[{}"#, texts.join(","));
        io.ask(Effect::Download { text, is_first: true, is_last: false });
        *self = Self::Writing { listing: list(game_keys(), saves, io), games: written.len(), written };
        None
    }

    pub fn handle(&mut self, event: &Event, player: &PlayerData, io: &mut Io) -> Option<Message> {
        let (Self::Writing { listing, written, games }, Event::Stored(ticket, outcome)) = (&mut *self, event) else {
            return None;
        };
        if listing.0 != *ticket {
            return None;
        }
        // A file that lacked some of the games would pass for a backup of them all.
        let (Outcome::Done(found), false) = (outcome, player.saves.is_unreadable()) else {
            *self = Self::Idle;
            return Some(message!(TransferCannotExport));
        };
        let mut text = String::new();
        for (id, game) in &found.texts {
            if !written.contains(id) && serde_json::from_str::<&RawValue>(game).is_ok() {
                text.extend([if *games == 0 { "" } else { "," }, game]);
                *games += 1;
            }
        }
        if let Some(rest) = found.rest_of(&listing.1) {
            io.ask(Effect::Download { text, is_first: false, is_last: false });
            *listing = list(rest, &player.saves, io);
            return None;
        }
        io.ask(Effect::Download { text: text + "]}", is_first: false, is_last: true });
        let caveat = player.may_lack_games().then(|| message!(TransferMayLackSome));
        let report = sentences(&Vec::from_iter([message!(TransferExported, games = *games)].into_iter().chain(caveat)));
        *self = Self::Idle;
        Some(report)
    }
}

fn list(keys: Range<String>, saves: &Saves, io: &mut Io) -> (Ticket, Range<String>) {
    (io.store(saves.owner(), Store::IndexedDb, Operation::List(keys.clone(), 5 * BATCH)), keys)
}
