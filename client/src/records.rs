//! Any page but the table's that shows a player's games: it reads the saves, keeps them in sync, starts their
//! statistics afresh, sends results to challenges, and carries games to another browser as a file.

use engine::{AttemptId, Outcome, Summary};
use protocol::challenge::Invitation;
use words::saving;

use crate::challenge::{Delivery, Entries, Maker, Opened};
use crate::game::solved_puzzle_days;
use crate::library::{Keeping, Library};
use crate::port::{Alarm, Effect, Event, Moment, Port};
use crate::transfer::{Export, Import, Report};

/// While games pour in, the figures wait a millisecond for this many before they are worked out again. That keeps the
/// whole in proportion to the games.
const GAMES_PER_MS: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub enum RecordsInput {
    Event(Event),
    /// Whether the games on offer are the player's own.
    Adopt(bool),
    Export,
    /// A file of this many bytes has been chosen.
    Import(usize),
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
    counts_from: u64,
}

impl Counting {
    pub fn includes(&self, game: &Summary) -> bool {
        !game.is_decided() || game.at >= self.counts_from
    }
}

pub struct Records {
    port: Port,
    library: Library,
    export: Export,
    import: Import,
    report: Option<Report>,
    entries: Entries,
    maker: Maker,
    /// The version of the games that the page has been told of.
    announced: Option<u32>,
    pause: Alarm,
}

impl Records {
    /// [`Event::Started`] is to follow. `opened` is the challenge that the page is about.
    pub fn new(library: Library, opened: Option<Opened>, randomness: [u8; 32]) -> Self {
        let (export, import, maker, pause) = Default::default();
        let (port, entries) = (Port::new(randomness), Entries::new(opened));
        Self { port, library, export, import, report: None, entries, maker, announced: None, pause }
    }

    /// The one way in.
    pub fn update(&mut self, input: RecordsInput, now: Moment) -> Vec<Effect> {
        let Self { port, library, export, import, report, entries, maker, .. } = self;
        port.begin(now, if let RecordsInput::Event(event) = &input { Some(event) } else { None });
        let mut news = Vec::new();
        match input {
            RecordsInput::Event(event) => {
                library.hear(&event, port);
                news.extend(export.hear(&event, library, port));
                news.extend(import.hear(&event, &mut library.saves, port));
                entries.hear(&event, port);
                maker.hear(&event, port);
            }
            RecordsInput::Adopt(is_mine) => library.adopt(is_mine, port),
            RecordsInput::Export => {
                export.start();
                *report = Some(Report::Exporting);
            }
            RecordsInput::Import(size) => *report = import.start(size),
            RecordsInput::StartAfresh => library.count(true, port),
            RecordsInput::CountEverything => library.count(false, port),
            RecordsInput::Challenge(game, name) => maker.make(game, name),
        }
        news.extend(import.settle(&mut library.saves, port));
        if import.percent().is_none() {
            news.extend(export.settle(library, port));
        }
        *report = news.pop().or(report.take());
        maker.settle(&mut library.saves, port);
        // A guest's games that are about to join the account may hold the entry.
        if !library.is_adopting() {
            entries.settle(&mut library.saves, port);
        }
        library.settle(port);
        self.announce();
        self.port.finish()
    }

    /// Changes when the games should be drawn again. Nothing until they have been read.
    pub fn version(&self) -> Option<(u32, Option<u64>)> {
        Some((self.announced?, self.library.saves.settings().fresh_start().map(|start| start.made_at)))
    }

    /// Every game with a move in it, the newest first.
    pub fn games(&self) -> Vec<Summary> {
        let played = self.library.saves.summaries().filter(|game| game.outcome != Outcome::Unplayed);
        // Sorting the summaries themselves would move ten times the bytes.
        let mut order: Vec<_> = played.map(|game| (game.at, game)).collect();
        order.sort_unstable_by(|one, other| other.0.cmp(&one.0).then_with(|| other.1.id.cmp(&one.1.id)));
        order.into_iter().map(|(_, game)| *game).collect()
    }

    pub fn counting(&self) -> Counting {
        let start = self.library.saves.settings().fresh_start();
        let (since, counts_from) = (start.map(|start| start.made_at), start.map_or(0, |start| start.counts_from));
        Counting { since, counts_from, has_results: self.library.latest_result().is_some() }
    }

    pub fn keeping(&self) -> Keeping {
        // The table needs no older game, but figures without them would be wrong.
        let unreadable = self.library.saves.is_unreadable().then_some(saving::Message::OlderGamesUnreadable);
        let keeping = self.library.keeping();
        let is_importing = self.import.percent().is_some() && self.library.is_member();
        let mark = keeping
            .mark
            .map(|mark| if is_importing && mark == saving::Message::Saved { saving::Message::Saving } else { mark });
        Keeping { mark, warning: keeping.warning.or(unreadable), ..keeping }
    }

    /// The days since 1970 whose puzzles were all solved on that day.
    pub fn puzzle_days(&self) -> Vec<u32> {
        solved_puzzle_days(&self.library.saves)
    }

    /// The challenges that have been opened, and have had no move.
    pub fn invitations(&self) -> Vec<Invitation> {
        self.entries.unplayed(&self.library.saves)
    }

    /// Of the game that this page is to send, once anything is known of it.
    pub fn delivery(&self) -> Option<Delivery> {
        self.maker.delivery().or_else(|| self.entries.delivery())
    }

    /// How the import under way is going, or else how the last export or import went.
    pub fn report(&self) -> Option<Report> {
        match self.import.percent() {
            Some(_) if self.import.is_stuck(&self.library.saves) => Some(Report::WaitingForStorage),
            Some(percent) => Some(Report::Importing { percent }),
            None => self.report.clone(),
        }
    }

    fn announce(&mut self) {
        let Self { port, library, import, announced, pause, .. } = self;
        let saves = &library.saves;
        pause.rings(port);
        let is_pouring =
            import.percent().is_some() || library.is_fetching() || library.is_adopting() || saves.has_backlog();
        if saves.is_loaded() && *announced != Some(saves.games_version()) && !(is_pouring && pause.is_set()) {
            *announced = Some(saves.games_version());
            if is_pouring {
                *pause = Alarm::after((saves.game_count() / GAMES_PER_MS) as u64, port);
            }
        }
    }
}
