//! What the server tells the table, and what the browser adds before it starts.

use client::table::address::Address;
use client::{Spares, Start, Table, Visit};
use engine::{Attempt, Device};
use leptos::prelude::window;
use protocol::challenge::{Id, Invitation};
use protocol::referee::Ruling;
use protocol::settings::Settings;
use serde::{Deserialize, Serialize};

use crate::shell::browser::parameter;
use crate::shell::{self, browser};

/// A touch screen narrower than this, in CSS pixels, is a phone's.
const TABLET_WIDTH: i32 = 600;

/// The game that the server draws.
#[derive(Clone, Serialize, Deserialize)]
pub enum Drawn {
    Own(Box<Attempt>),
    Challenged(Box<Attempt>, Invitation),
    Refereed(Ruling),
    /// Its number, as the address gives it.
    Lesson(Option<String>),
    /// Only the browser knows the player's date, so it sets the puzzle out.
    Puzzle,
}

impl Drawn {
    pub fn table(self) -> Table {
        match self {
            Self::Own(attempt) => Table::new(*attempt),
            Self::Challenged(attempt, invitation) => Table::new(*attempt).in_challenge(invitation, true),
            Self::Refereed(ruling) => Table::refereed(&ruling.id.clone(), Some(ruling)),
            Self::Lesson(number) => Table::lesson(&|name| number.clone().filter(|_| name == "lesson")),
            Self::Puzzle => Table::puzzle(&|_| None),
        }
    }
}

/// A page from the offline cache was drawn without knowing its address, so the address has the last word.
pub fn start(drawn: Drawn, account_settings: Settings, spares: Spares) -> Table {
    let path = window().location().pathname().unwrap_or_default();
    let (challenge, stays) = (path.strip_prefix("/challenge/").and_then(Id::read), parameter("do").is_some());
    let address = challenge.as_ref().map(|id| Address::of_deal(id.variant(), id.seed()));
    let table = match (drawn, path.strip_prefix("/compete/game/"), challenge) {
        (Drawn::Own(_), Some(game), _) => Table::refereed(game, None),
        (Drawn::Own(attempt), _, Some(id)) => Table::new(*attempt).in_challenge(Invitation { id, rival: None }, stays),
        (Drawn::Challenged(attempt, invitation), ..) => Table::new(*attempt).in_challenge(invitation, stays),
        (Drawn::Lesson(_), ..) => Table::lesson(&parameter),
        (Drawn::Puzzle, ..) => Table::puzzle(&parameter),
        (drawn, ..) => drawn.table(),
    };
    let (player, visit, randomness) = (shell::player_data(), visit(address), browser::randomness());
    let news = browser::root().get_attribute("data-news").and_then(|mark| serde_json::from_str(&mark).ok());
    table.start(Start { player, visit, account_settings, spares, device: Some(device()), news, randomness })
}

fn visit(address: Option<Address>) -> Visit {
    let remembered = window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_string());
    let classes = browser::root().class_list();
    Visit {
        address: address.map_or_else(|| Address::read(&parameter), Ok),
        remembered: remembered.and_then(|id| id.parse().ok()),
        is_showing: !classes.contains("restoring"),
        has_session_ended: classes.contains("session-ended"),
        is_daily: browser::root().has_attribute("data-daily"),
    }
}

fn device() -> Device {
    match browser::matches_media("(pointer: coarse)") {
        false => Device::Computer,
        true if browser::matches_media(&format!(
            "(min-width: {TABLET_WIDTH}px) and (min-height: {TABLET_WIDTH}px)"
        )) =>
        {
            Device::Tablet
        }
        true => Device::Phone,
    }
}
