//! Any page but the table's that shows a player's games: it reads the saves, keeps them in sync, starts their
//! statistics afresh, sends results to challenges, and lets a guest carry them to another browser as a file.

use engine::{AttemptId, Outcome, Summary};
use protocol::challenge::Invitation;
use words::saving;

use crate::challenge::{Challenges, Courier, Delivery, Maker};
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
    /// Makes a challenge of this game, under a guest's name.
    Challenge(AttemptId, Option<String>),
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
    courier: Courier,
    maker: Maker,
}

impl Records {
    /// [`Event::Started`] is to follow. `opened` is the challenge that the page is about, if that lacks the player's entry.
    pub fn new(library: Library, opened: Option<Invitation>, randomness: [u8; 32]) -> Self {
        let (transfer, maker) = Default::default();
        Self { port: Port::new(randomness), library, transfer, courier: Courier::new(opened), maker }
    }

    /// The one way in.
    pub fn update(&mut self, input: RecordsInput, now: Moment) -> Vec<Effect> {
        let Self { port, library, transfer, courier, maker } = self;
        port.begin(now, if let RecordsInput::Event(event) = &input { Some(event) } else { None });
        match input {
            RecordsInput::Event(event) => {
                library.hear(&event, port);
                transfer.hear(&event, &library.saves, port);
                courier.hear(&event, port);
                maker.hear(&event, port);
            }
            RecordsInput::Adopt(is_mine) => library.adopt(is_mine, port),
            RecordsInput::Export => transfer.export(&library.saves, port),
            RecordsInput::Import(text) => transfer.import(&text),
            RecordsInput::StartAfresh => library.count(true, port),
            RecordsInput::CountEverything => library.count(false, port),
            RecordsInput::Challenge(game, name) => maker.make(game, name),
        }
        transfer.settle(&mut library.saves, port);
        maker.settle(&mut library.saves, port);
        // A guest's games that are about to join the account may hold the entry.
        if !library.is_looking_for_guest_games() {
            courier.settle(&mut library.saves, port);
        }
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

    pub fn puzzle_days(&self) -> Vec<u32> {
        self.library.saves.settings().puzzle_days().collect()
    }

    /// The challenges that have been opened here and have no entry yet.
    pub fn invitations(&self) -> Vec<Invitation> {
        self.courier.unplayed()
    }

    /// Of the result that this page is to send, once anything is known of it.
    pub fn delivery(&self) -> Option<Delivery> {
        self.maker.delivery().or_else(|| self.courier.delivery())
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
