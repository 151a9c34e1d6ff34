//! Any page but the table's that shows a player's games: it reads the saves, keeps them in sync, starts their
//! statistics afresh, and lets a guest carry them to another browser as a file.

use engine::{Outcome, Summary};
use words::saving;

use crate::library::{Keeping, Library};
use crate::port::{Effect, Event, Moment, Port};
use crate::transfer::{Report, Transfer};

#[derive(Clone, Debug, PartialEq)]
pub enum RecordsInput {
    Event(Event),
    /// Whether the guest's games are the member's own.
    Adopt(bool),
    Export,
    /// The text of a file that was exported.
    Import(String),
    StartAfresh,
    CountEverything,
}

/// Which games the statistics are made of.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counting {
    /// When they were started afresh, if they were.
    pub since: Option<u64>,
    /// Whether a fresh start would leave out any game that counts now.
    pub has_results: bool,
}

pub struct Records {
    port: Port,
    library: Library,
    transfer: Transfer,
}

impl Records {
    /// [`Event::Started`] is to follow.
    pub fn new(library: Library, randomness: [u8; 32]) -> Self {
        Self { port: Port::new(randomness), library, transfer: Transfer::default() }
    }

    /// The one way in.
    pub fn update(&mut self, input: RecordsInput, now: Moment) -> Vec<Effect> {
        let Self { port, library, transfer } = self;
        port.begin(now, if let RecordsInput::Event(event) = &input { Some(event) } else { None });
        match input {
            RecordsInput::Event(event) => {
                library.hear(&event, port);
                transfer.hear(&event, &library.saves, port);
            }
            RecordsInput::Adopt(is_mine) => library.adopt(is_mine, port),
            RecordsInput::Export => transfer.export(&library.saves, port),
            RecordsInput::Import(text) => transfer.import(&text),
            RecordsInput::StartAfresh => library.count(true, port),
            RecordsInput::CountEverything => library.count(false, port),
        }
        transfer.settle(&mut library.saves, port);
        library.settle(port);
        port.finish()
    }

    /// Changes whenever the games do, or which of them count. Nothing until they have been read.
    pub fn version(&self) -> Option<(u32, Option<u64>)> {
        self.library.saves.is_loaded().then(|| (self.library.saves.version(), self.fresh_start()))
    }

    /// Every game with a move in it, the newest first.
    pub fn games(&self) -> Vec<Summary> {
        listed(self.library.saves.summaries().copied().collect())
    }

    /// Those of [`Records::games`] that no fresh start has left out.
    pub fn counted(&self) -> Vec<Summary> {
        listed(self.library.counted())
    }

    pub fn counting(&self) -> Counting {
        Counting { since: self.fresh_start(), has_results: self.library.latest_result().is_some() }
    }

    pub fn keeping(&self) -> Keeping {
        // The table needs no older game, but figures without them would be wrong.
        let unreadable = self.library.saves.is_unreadable().then_some(saving::Message::OlderGamesUnreadable);
        let keeping = self.library.keeping();
        Keeping { warning: keeping.warning.or(unreadable), ..keeping }
    }

    /// How the last export or import went.
    pub fn report(&self) -> Option<&Report> {
        self.transfer.report.as_ref()
    }

    fn fresh_start(&self) -> Option<u64> {
        self.library.saves.settings().fresh_start().map(|start| start.made_at)
    }
}

fn listed(mut games: Vec<Summary>) -> Vec<Summary> {
    games.retain(|game| game.outcome != Outcome::Unplayed);
    games.sort_unstable_by_key(|game| std::cmp::Reverse((game.at, game.id)));
    games
}
