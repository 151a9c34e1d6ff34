//! Any page but the table's that shows a player's games: it reads the saves, keeps them in sync, starts their
//! statistics afresh, sends results to challenges, and carries games to another browser as a file.

use engine::{AttemptId, Category, Outcome, Summary};
use protocol::challenge::{Id, Invitation};
use words::{Message, message};

use super::improvement::Improvement;
use crate::io::{Effect, Event, Io, Machine, Moment, Timer};
use crate::player::challenge::{Delivery, Entries, Maker, Opened};
use crate::player::reviews::{self, Reviewer};
use crate::player::transfer::{Export, Import};
use crate::player::{PlayerData, SaveStatus, SyncState, help_seen};
use crate::table::game::solved_puzzle_days;

/// While games pour in, the figures wait a millisecond for this many before they are worked out again. That keeps the
/// whole in proportion to the games.
const GAMES_PER_MS: usize = 10;

#[derive(Clone, Debug)]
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
    /// Another player's moves in this challenge are on show.
    SawMoves(Id),
}

impl From<Event> for RecordsInput {
    fn from(event: Event) -> Self {
        Self::Event(event)
    }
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

/// What the reports of games say.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    pub improvement: Vec<Improvement>,
    /// For each category of no-undo game, the coach's win rate on deals as hard.
    pub coach: Vec<(Category, u32)>,
    /// More games are being reviewed.
    pub is_partial: bool,
}

pub struct Records {
    io: Io,
    player: PlayerData,
    export: Export,
    import: Import,
    report: Option<Message>,
    entries: Entries,
    maker: Maker,
    /// The version of the games that the page has been told of.
    announced: Option<u32>,
    pause: Timer,
    /// Only on a page that shows the findings.
    reviewer: Option<Reviewer>,
    findings: Findings,
    /// The versions of the games and of the facts that they are from.
    findings_version: (Option<(u32, Option<u64>)>, u32),
}

impl Machine for Records {
    type Input = RecordsInput;

    fn update(&mut self, input: RecordsInput, now: Moment) -> Vec<Effect> {
        let Self { io, player, export, import, report, entries, maker, reviewer, .. } = self;
        io.begin(now, if let RecordsInput::Event(event) = &input { Some(event) } else { None });
        let mut news = Vec::new();
        match input {
            RecordsInput::Event(event) => {
                player.handle(&event, io);
                news.extend(export.handle(&event, player, io));
                news.extend(import.handle(&event, &mut player.saves, io));
                entries.handle(&event, io);
                maker.handle(&event, io);
                reviewer.iter_mut().for_each(|reviewer| reviewer.handle(&event, &mut player.saves, io));
            }
            RecordsInput::Adopt(is_mine) => player.adopt(is_mine, io),
            RecordsInput::Export => {
                export.start();
                *report = Some(message!(TransferExporting));
            }
            RecordsInput::Import(size) => *report = import.start(size),
            RecordsInput::StartAfresh => player.count(true, io),
            RecordsInput::CountEverything => player.count(false, io),
            RecordsInput::Challenge(game, name) => maker.make(game, name, &mut player.saves),
            RecordsInput::SawMoves(id) => {
                help_seen::note_moves(id.variant(), id.seed(), &mut player.saves, io.now.date)
            }
        }
        news.extend(import.poll(&mut player.saves, io));
        if import.percent().is_none() {
            news.extend(export.poll(player, io));
        }
        *report = news.pop().or(report.take());
        maker.poll(&mut player.saves, io);
        // A guest's games that are about to join the account may hold the entry.
        if !player.is_adopting() {
            entries.poll(&mut player.saves, io);
        }
        self.review();
        self.player.poll(&mut self.io);
        self.announce();
        self.gather_findings();
        self.io.finish()
    }
}

impl Records {
    /// [`Event::Started`] is to follow. `opened` is the challenge that the page is about.
    pub fn new(player: PlayerData, opened: Option<Opened>, randomness: [u8; 32]) -> Self {
        let (export, import, maker, pause, reviewer, findings, findings_version) = Default::default();
        let (io, entries) = (Io::new(randomness), Entries::new(opened));
        Self {
            io,
            player,
            export,
            import,
            report: None,
            entries,
            maker,
            announced: None,
            pause,
            reviewer,
            findings,
            findings_version,
        }
    }

    /// It also has the latest games reviewed, for [`Self::findings`].
    pub fn reviewing(self) -> Self {
        Self { reviewer: Some(Reviewer::default()), ..self }
    }

    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// Changes when the games should be drawn again. Nothing until they have been read.
    pub fn version(&self) -> Option<(u32, Option<u64>)> {
        Some((self.announced?, self.player.saves.settings().fresh_start().map(|start| start.made_at)))
    }

    /// Every game with a move in it, the newest first.
    pub fn games(&self) -> Vec<Summary> {
        let played = self.player.saves.summaries().filter(|game| game.outcome != Outcome::Unplayed);
        // Sorting the summaries themselves would move ten times the bytes.
        let mut order: Vec<_> = played.map(|game| (game.at, game)).collect();
        order.sort_unstable_by(|one, other| other.0.cmp(&one.0).then_with(|| other.1.id.cmp(&one.1.id)));
        order.into_iter().map(|(_, game)| *game).collect()
    }

    pub fn counting(&self) -> Counting {
        let start = self.player.saves.settings().fresh_start();
        let (since, counts_from) = (start.map(|start| start.made_at), start.map_or(0, |start| start.counts_from));
        Counting { since, counts_from, has_results: self.player.latest_result().is_some() }
    }

    pub fn save_status(&self) -> SaveStatus {
        // The table needs no older game, but figures without them would be wrong.
        let unreadable = self.player.saves.is_unreadable().then_some(message!(SavingOlderGamesUnreadable));
        let status = self.player.save_status();
        let is_importing = self.import.percent().is_some() && self.player.is_member();
        let sync =
            if is_importing && status.sync == Some(SyncState::Saved) { Some(SyncState::Saving) } else { status.sync };
        SaveStatus { sync, warning: status.warning.or(unreadable), ..status }
    }

    /// The days since 1970 whose puzzles were all solved on that day.
    pub fn puzzle_days(&self) -> Vec<u32> {
        solved_puzzle_days(&self.player.saves)
    }

    /// The challenges that have been opened, and have had no move.
    pub fn invitations(&self) -> Vec<Invitation> {
        self.entries.unplayed(&self.player.saves)
    }

    /// Of the game that this page is to send, once anything is known of it.
    pub fn delivery(&self) -> Option<Delivery> {
        self.maker.delivery().or_else(|| self.entries.delivery())
    }

    /// How the import under way is going, or else how the last export or import went.
    pub fn report(&self) -> Option<Message> {
        match self.import.percent() {
            Some(_) if self.import.is_stuck(&self.player.saves) => Some(message!(TransferWaitingForStorage)),
            Some(_) => Some(message!(TransferImporting)),
            None => self.report.clone(),
        }
    }

    /// Nothing unless an import is under way.
    pub fn percent_imported(&self) -> Option<u32> {
        self.import.percent()
    }

    fn is_pouring(&self) -> bool {
        let player = &self.player;
        self.import.percent().is_some() || player.is_fetching() || player.is_adopting() || player.saves.has_backlog()
    }

    /// The reports may be among what is still to come.
    fn review(&mut self) {
        let is_pouring = self.is_pouring();
        if let Some(reviewer) = self.reviewer.as_mut().filter(|_| !is_pouring) {
            reviewer.look(reviews::LATEST, &self.player.saves);
            reviewer.poll(&mut self.player.saves, &mut self.io);
        }
    }

    fn gather_findings(&mut self) {
        let (Some(reviewer), saves) = (&self.reviewer, &self.player.saves) else { return };
        let version = (self.version(), saves.facts_version());
        if !self.is_pouring() && std::mem::replace(&mut self.findings_version, version) != version {
            let games = self.player.counted();
            let of_the_coach = |category| Some((category, reviews::coachs_win_percent(category, &games, saves)?));
            let no_undo = Category::all().filter(|category| matches!(category, Category::NoUndo(_)));
            self.findings.coach = no_undo.filter_map(of_the_coach).collect();
            self.findings.improvement = Improvement::all(&games, saves);
        }
        self.findings.is_partial = reviewer.is_working();
    }

    fn announce(&mut self) {
        let is_pouring = self.is_pouring();
        let Self { io, player, announced, pause, .. } = self;
        let saves = &player.saves;
        pause.fires(io);
        if saves.is_loaded() && *announced != Some(saves.games_version()) && !(is_pouring && pause.is_set()) {
            *announced = Some(saves.games_version());
            if is_pouring {
                *pause = Timer::after((saves.game_count() / GAMES_PER_MS) as u64, io);
            }
        }
    }
}
