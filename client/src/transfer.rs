//! Carries games between browsers as a file. An account's export can be imported too.

use std::collections::BTreeMap;

use engine::Attempt;
use protocol::settings::Settings;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
pub use words::transfer::Message as Report;

use crate::port::{Alarm, Effect, Event, Port, Ticket};
use crate::saves::{Part, Saves};
use crate::storage::{Found, Operation, Outcome, Shelf, json};

const VERSION: u32 = 1;
/// As much as an account can hold, with room for the rest of its export.
pub const MAX_FILE_BYTES: usize = 250_000_000;
/// How many games are replayed before the page gets a turn.
const BATCH: usize = 100;

#[derive(Serialize, Deserialize)]
struct File {
    #[serde(default)]
    version: u32,
    games: Vec<Box<RawValue>>,
    #[serde(default)]
    settings: Settings,
}

/// An import that is under way.
struct Import {
    file: File,
    added: usize,
    known: usize,
    unreadable: usize,
}

#[derive(Default)]
pub struct Transfer {
    listing: Option<Ticket>,
    import: Option<Import>,
    breath: Alarm,
    pub report: Option<Report>,
}

impl Transfer {
    pub fn export(&mut self, saves: &Saves, port: &mut Port) {
        self.listing.get_or_insert_with(|| port.store(saves.owner(), Shelf::Far, Operation::List("")));
    }

    pub fn import(&mut self, text: &str) {
        if self.import.is_some() {
            return;
        }
        // Editors on Windows may put a byte-order mark first.
        self.report = Some(match serde_json::from_str::<File>(text.trim_start_matches('\u{feff}')) {
            Ok(file) if file.version > VERSION => Report::FromLaterRelease,
            Ok(file) => {
                self.import = Some(Import { file, added: 0, known: 0, unreadable: 0 });
                Report::Importing
            }
            Err(cause) if cause.is_eof() && !text.trim().is_empty() => Report::CutShort,
            Err(_) => Report::NotAnExport,
        });
    }

    pub fn hear(&mut self, event: &Event, saves: &Saves, port: &mut Port) {
        let Event::Stored(ticket, outcome) = event else { return };
        if self.listing.take_if(|listing| listing == ticket).is_none() {
            return;
        }
        // A file that lacked some of the games would pass for a backup of them all.
        let (Outcome::Done(found), false) = (outcome, saves.is_unreadable()) else {
            return self.report = Some(Report::CannotExport);
        };
        let file = File { version: VERSION, games: games(found, saves), settings: saves.settings().clone() };
        self.report = Some(Report::Exported(file.games.len()));
        port.ask(Effect::Download(json(&file)));
    }

    pub fn settle(&mut self, saves: &mut Saves, port: &mut Port) {
        let is_rested = self.breath.rings(port) || !self.breath.is_set();
        let Some(import) = self.import.as_mut().filter(|_| is_rested && saves.is_loaded() && saves.is_idle()) else {
            return;
        };
        let Import { file, added, known, unreadable } = import;
        if file.games.is_empty() {
            if saves.summaries().filter(|game| game.outcome != engine::Outcome::Unplayed).count() > *added + *known {
                file.settings.drop_fresh_start();
            }
            saves.merge_settings(&file.settings);
            self.report = Some(Report::Imported { added: *added, known: *known, unreadable: *unreadable });
            self.import = None;
            return port.ask(Effect::Persist);
        }
        for game in file.games.split_off(file.games.len().saturating_sub(BATCH)) {
            match serde_json::from_str::<Attempt>(game.get()) {
                Ok(attempt) => {
                    *if saves.knows(attempt.id()) { &mut *known } else { &mut *added } += 1;
                    saves.put(&attempt);
                }
                Err(_) => *unreadable += 1,
            }
        }
        self.breath = Alarm::after(0, port);
    }
}

/// What the far shelf has, and over that what is in memory, which may be ahead of it.
fn games(found: &Found, saves: &Saves) -> Vec<Box<RawValue>> {
    let stored = found.0.iter().filter_map(|(key, text)| match Part::of(Shelf::Far, key)? {
        (Part::Game, id) => Some((id, text.clone())),
        _ => None,
    });
    let games: BTreeMap<_, _> = stored.chain(saves.held().map(|attempt| (attempt.id(), json(attempt)))).collect();
    games.into_values().filter_map(|text| RawValue::from_string(text).ok()).collect()
}
