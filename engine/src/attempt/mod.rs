//! A game as it is stored and synced: a fixed header, and a log that only grows.

mod departures;
mod id;
mod kinds;
mod line;
mod result;
mod stored;
mod waypoint;

use serde::{Deserialize, Serialize};

use departures::{Departures, Span};
pub use id::AttemptId;
pub use kinds::{Device, Help, Origin};
use line::{Line, Pick};
pub use waypoint::Waypoint;

use crate::{Deal, Game, RecordError};

/// Why an attempt can't be read or merged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs)]
pub enum AttemptError {
    #[error("format version {0} is unknown to this release")]
    Version(u32),
    #[error("an id is 16 hexadecimal digits")]
    Id,
    #[error("a game with this id has another deal or start")]
    OtherHeader,
    #[error("a game has 1 to {} lines of play", Attempt::MAX_LINES)]
    Lines,
    #[error("a game's lines hold at most {} actions together", Attempt::MAX_ACTIONS)]
    TooManyActions,
    #[error("only Timed has a time limit, from 1 to 3600 seconds, and the seconds left can't exceed it")]
    Clock,
    #[error("a time is out of range")]
    Time,
    #[error("move {0} can't be read")]
    Unreadable(usize),
    #[error(transparent)]
    Illegal(#[from] RecordError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Header {
    id: AttemptId,
    deal: Deal,
    time_limit: Option<u32>,
    origin: Origin,
    started_at: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct FirstMove {
    at: u64,
    /// The player's own date, in days since 1970.
    day: u32,
}

/// One try at a deal. Times are milliseconds since 1970, from the caller's clock.
///
/// Deserialising replays every line, so an `Attempt` always holds legal play. Copies that were played apart
/// [merge](Attempt::merge) to the same result in any order, however often.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "stored::StoredAttempt", try_from = "stored::StoredAttempt")]
pub struct Attempt {
    header: Header,
    /// Never empty, in order, and none continues another.
    lines: Vec<Line>,
    first_move: Option<FirstMove>,
    pick: Option<Pick>,
    departures: Departures,
    help: Help,
    is_coached: bool,
    is_no_undo: bool,
    is_of_the_day: bool,
    played_ms: u64,
}

impl Attempt {
    /// The most lines of play that an attempt keeps.
    pub const MAX_LINES: usize = 64;
    /// The most actions in all its lines together.
    pub const MAX_ACTIONS: usize = 2 * Game::MAX_ACTIONS;

    /// An attempt with nothing played. `time_limit`, in seconds, is for Timed, which without one is untimed.
    pub fn new(
        id: AttemptId,
        deal: Deal,
        time_limit: Option<u32>,
        origin: Origin,
        now: u64,
    ) -> Result<Self, AttemptError> {
        let has_clock = deal.variant().mode().rules().has_clock;
        if time_limit.is_some_and(|limit| !has_clock || !(1..=crate::rules::LONGEST_CLOCK).contains(&limit)) {
            return Err(AttemptError::Clock);
        }
        Ok(Self {
            lines: vec![Line::new(&Game::new(deal.clone()), now)],
            header: Header { id, deal, time_limit, origin, started_at: now },
            first_move: None,
            pick: None,
            departures: Departures::default(),
            help: Help::Unaided,
            is_coached: false,
            is_no_undo: false,
            is_of_the_day: false,
            played_ms: 0,
        })
    }

    /// What names this attempt on every device.
    pub fn id(&self) -> AttemptId {
        self.header.id
    }

    /// The deal being played.
    pub fn deal(&self) -> &Deal {
        &self.header.deal
    }

    /// The seconds that the clock started with.
    pub fn time_limit(&self) -> Option<u32> {
        self.header.time_limit
    }

    /// How the player came to the deal.
    pub fn origin(&self) -> Origin {
        self.header.origin
    }

    /// When it was dealt.
    pub fn started_at(&self) -> u64 {
        self.header.started_at
    }

    /// The help that it has had. Like the next two, this is fixed at a win or an end.
    pub fn help(&self) -> Help {
        self.marks().help
    }

    /// Whether it has been played with the coach's advice, or with its chance showing.
    pub fn is_coached(&self) -> bool {
        self.marks().coached
    }

    /// Whether it was begun as a no-undo game, and has no undo or restart in it.
    pub fn is_no_undo(&self) -> bool {
        self.marks().no_undo
    }

    /// Whether the player has given up, and not come back to it.
    pub fn is_conceded(&self) -> bool {
        !self.is_over() && self.departures.conceded.is_some_and(|conceded| self.active_at() <= conceded.last)
    }

    /// The time spent playing, up to the win or the end.
    pub fn played_ms(&self) -> u64 {
        self.lines[self.standing()].played_ms.map_or(self.played_ms, u64::from)
    }

    /// When it was last played, resumed, picked or left.
    pub fn touched_at(&self) -> u64 {
        self.active_at().max(self.decided_at()).max(self.departures.left_at().unwrap_or(0))
    }

    /// Whether nothing has happened that is worth keeping.
    pub fn is_blank(&self) -> bool {
        !self.has_moves() && self.help == Help::Unaided && !self.is_coached
    }

    /// The game that counts: a line that was won, or ended before a pick, or the one picked, or the one last played.
    pub fn game(&self) -> Game {
        self.lines[self.standing()].game(self.deal())
    }

    /// Every line of play, with when it was last played. There are several only if copies diverged.
    pub fn lines(&self) -> Vec<(u64, Game)> {
        self.lines.iter().map(|line| (line.at, line.game(self.deal()))).collect()
    }

    /// Where one of [`Attempt::lines`] was last played, if that is known.
    pub fn device(&self, line: usize) -> Option<Device> {
        self.lines.get(line)?.device
    }

    /// Whether the player has yet to choose between lines that diverged.
    pub fn needs_pick(&self) -> bool {
        let standing = self.standing();
        let mut rivals = self.lines.iter().enumerate().filter(|&(index, line)| index != standing && !line.is_over());
        let is_unsettled = |pick: Pick, rival: &Line| self.lines.len() > pick.among || rival.at > pick.at;
        !self.is_over() && rivals.any(|(_, rival)| self.pick.is_none_or(|pick| is_unsettled(pick, rival)))
    }

    /// Notes the time of the first move, and the player's own date then, in days since 1970. It is called before that
    /// move is recorded, and does nothing later.
    pub fn begin(&mut self, now: u64, day: u32) {
        if !self.has_moves() {
            self.first_move = Some(FirstMove { at: now, day });
        }
    }

    /// Adds what has been played in `game`, which must be of this deal and within the time limit.
    pub fn record(&mut self, game: &Game, now: u64) -> Result<(), AttemptError> {
        self.record_on(None, game, now)
    }

    /// As [`Attempt::record`], and notes where it was played.
    pub fn record_on(&mut self, device: Option<Device>, game: &Game, now: u64) -> Result<(), AttemptError> {
        if game.deal() != self.deal() {
            return Err(AttemptError::OtherHeader);
        }
        let mut line = Line { device, ..Line::new(game, self.stamp(now)) };
        line.stop_time(self.played_ms);
        line.marks = line.is_over().then(|| self.marks_so_far(&line));
        self.add_lines(&[line])
    }

    /// Chooses one of [`Attempt::lines`] to go on with. The others are kept.
    pub fn pick(&mut self, index: usize, now: u64) {
        if let Some(line) = self.lines.get(index) {
            self.pick = Some(Pick::new(line, self.lines.len(), self.stamp(now)));
        }
    }

    /// Notes that the player left for another game: a loss, until it is resumed and won unassisted.
    ///
    /// The loss keeps its date unless something has been played since it was last left.
    pub fn leave(&mut self, now: u64) {
        let (left_at, now) = (self.departures.left_at(), self.stamp(now));
        if self.is_over() {
            return;
        }
        if left_at < Some(self.decided_at()) {
            self.departures.merge(Departures { left: Span::at(now), ..Departures::default() });
        } else if left_at < self.departures.back_at() {
            self.departures.put_away_at = Some(now);
        }
    }

    /// Gives up, so as to see where the game was lost. That is a loss for good, whatever is played afterwards.
    pub fn concede(&mut self, now: u64) {
        if !self.is_over() && !self.is_conceded() {
            let conceded = Span::at(self.stamp(now));
            self.receive(self.help());
            self.leave(now);
            self.departures.merge(Departures { conceded, ..Departures::default() });
        }
    }

    /// Makes this the game in progress again.
    pub fn resume(&mut self, now: u64) {
        if !self.is_over() {
            self.departures.resumed_at = Some(self.stamp(now));
        }
    }

    /// Notes help, for good. It marks no line that is over already.
    pub fn receive(&mut self, help: Help) {
        self.help = self.help.max(help);
    }

    /// The same, for the coach's help.
    pub fn receive_coaching(&mut self) {
        self.is_coached = true;
    }

    /// Makes it a no-undo game, unless it has a move already.
    pub fn forgo_undo(&mut self) {
        self.is_no_undo |= !self.has_moves();
    }

    /// Notes that it is a daily deal, begun on that deal's date where the player was.
    pub fn begin_on_its_day(&mut self) {
        self.is_of_the_day = true;
    }

    /// Raises the time spent playing. It never falls, and it stops at the win or the end.
    pub fn set_played_ms(&mut self, played_ms: u64) {
        self.played_ms = self.played_ms.max(played_ms);
        let standing = self.standing();
        self.lines[standing].stop_time(self.played_ms);
    }

    /// Takes in another copy of this attempt. An error changes nothing.
    pub fn merge(&mut self, other: &Self) -> Result<(), AttemptError> {
        if self.header != other.header {
            return Err(AttemptError::OtherHeader);
        }
        self.add_lines(&other.lines)?;
        self.first_move = self.first_move.into_iter().chain(other.first_move).min();
        self.pick = self.pick.max(other.pick);
        self.departures.merge(other.departures);
        self.receive(other.help);
        self.is_coached |= other.is_coached;
        self.is_no_undo |= other.is_no_undo;
        self.is_of_the_day |= other.is_of_the_day;
        self.played_ms = self.played_ms.max(other.played_ms);
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.lines[self.standing()].is_over()
    }

    /// When it was last played or resumed.
    fn active_at(&self) -> u64 {
        self.lines.iter().map(|line| line.at).chain(self.departures.back_at()).fold(0, u64::max)
    }

    /// When it was last played, or a line was picked.
    fn decided_at(&self) -> u64 {
        self.lines.iter().map(|line| line.at).chain(self.pick.map(|pick| pick.at)).fold(0, u64::max)
    }

    /// The latest time that it holds.
    fn latest(&self) -> u64 {
        self.decided_at().max(self.departures.latest().unwrap_or(0))
    }

    fn has_moves(&self) -> bool {
        self.lines.iter().any(Line::has_moves)
    }

    /// `now`, or later if a clock that runs ahead has already written here.
    fn stamp(&self, now: u64) -> u64 {
        now.max(self.latest() + 1)
    }

    fn add_lines(&mut self, added: &[Line]) -> Result<(), AttemptError> {
        if added.iter().any(|line| line.seconds_left > Some(self.time_limit().unwrap_or(0))) {
            return Err(AttemptError::Clock);
        }
        let lines = line::union(&self.lines, added);
        if lines.len() > Self::MAX_LINES {
            return Err(AttemptError::Lines);
        }
        if lines.iter().map(|line| line.actions.len()).sum::<usize>() > Self::MAX_ACTIONS {
            return Err(AttemptError::TooManyActions);
        }
        self.lines = lines;
        Ok(())
    }
}
