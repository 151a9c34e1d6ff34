//! One tab: its page, its history entry, and all that the page is waiting for.

use std::collections::VecDeque;

use client::io::page::PageEffect;
use client::io::storage::Operation;
use client::pages::solving::Solving;
use client::{Records, Table, Ticket};
use engine::AttemptId;
use protocol::worker::Question;

use super::world::DeviceId;

#[derive(Default)]
pub enum Page {
    Table(Box<Table>),
    Records(Box<Records>),
    Solving(Box<Solving>),
    /// Closed, killed, or at a page with no client in it.
    #[default]
    Gone,
}

#[derive(Default)]
pub struct Tab {
    pub device: DeviceId,
    pub page: Page,
    /// Goes up at each load, so that no page gets an earlier one's reply.
    pub load: u32,
    /// Whose page it is.
    pub owner: String,
    pub address: String,
    /// The game in the history entry's state.
    pub remembered: Option<AttemptId>,
    pub is_hidden: bool,
    pub opened_at: u64,
    /// How many inputs the page has had.
    pub inputs: u32,

    /// By the page's steady clock.
    pub timers: Vec<u64>,
    /// Each with its owner.
    pub database_queue: VecDeque<(Ticket, String, Operation)>,
    pub questions: VecDeque<(Ticket, Question)>,
    pub news: VecDeque<News>,

    /// What the page has asked for since it loaded.
    pub cues: Vec<PageEffect>,
    pub downloads: Vec<String>,
    /// The export that is being written, and the file that has been chosen for import.
    pub export: String,
    pub chosen_file: Vec<u8>,
    pub has_asked_to_persist: bool,
}

/// A `storage` event, or the like.
pub enum News {
    /// The answer to a read of the chosen file.
    Event(client::Event),
    Key(String),
    Owner(String),
}

impl Tab {
    pub fn is_open(&self) -> bool {
        !matches!(self.page, Page::Gone)
    }

    /// The game that the page last put in the address bar.
    pub fn shown(&self) -> Option<AttemptId> {
        self.cues
            .iter()
            .rev()
            .find_map(|cue| if let PageEffect::Remember { game, .. } = cue { Some(*game) } else { None })
    }

    /// Whether another owner has taken over the browser, and the page has yet to hear of it.
    pub fn is_ousted(&self) -> bool {
        self.news.iter().any(|news| matches!(news, News::Owner(owner) if *owner != self.owner))
    }

    /// All that outlasts a page.
    pub(super) fn unloaded(&self) -> Self {
        let Self { device, load, remembered, .. } = *self;
        Self { device, load: load + 1, address: self.address.clone(), remembered, ..Self::default() }
    }
}
