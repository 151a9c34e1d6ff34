//! A game as it is stored and synced: a fixed header, and a log that only grows.

mod id;
mod line;
mod stored;

use serde::{Deserialize, Serialize};

pub use id::AttemptId;
use line::{Line, Pick, Standing};

use crate::{Deal, Game, Outcome, RecordError, Summary};

/// How a player came to a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Origin {
    /// New game chose it.
    Dealt,
    /// A link named it.
    Link,
    /// It was a day's shared deal.
    Daily,
    /// It came as a record, and counts in no statistics.
    Pasted,
}

/// How much knowledge of the hidden cards has helped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Help {
    /// None has.
    #[default]
    Unaided,
    /// The solver gave an answer.
    Assisted,
    /// The player watched the solution, so later attempts at this deal are assisted too.
    Watched,
}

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
    pick: Option<Pick>,
    left_at: Option<u64>,
    /// When the player gave up and was shown the solver's analysis.
    conceded_at: Option<u64>,
    help: Help,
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
            pick: None,
            left_at: None,
            conceded_at: None,
            help: Help::Unaided,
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

    /// The most help that any line has had.
    pub fn help(&self) -> Help {
        let played_on = self.conceded_at.is_some_and(|at| self.lines.iter().any(|line| line.at > at));
        self.help.max(if played_on { Help::Assisted } else { Help::Unaided })
    }

    /// Whether the player has given up, and not come back to it.
    pub fn is_conceded(&self) -> bool {
        !self.is_over() && self.conceded_at.is_some_and(|at| self.lines.iter().all(|line| line.at <= at))
    }

    /// The time spent playing.
    pub fn played_ms(&self) -> u64 {
        self.played_ms
    }

    /// When it was last played, resumed, picked or left.
    pub fn touched_at(&self) -> u64 {
        let picked_at = self.pick.map(|pick| pick.at);
        self.lines.iter().map(|line| line.at).chain(picked_at).chain(self.left_at).fold(0, u64::max)
    }

    /// Whether nothing has happened that is worth keeping.
    pub fn is_blank(&self) -> bool {
        !self.has_moves() && self.help == Help::Unaided
    }

    /// The game to show: the best line once any is over, else the one picked or last played.
    pub fn game(&self) -> Game {
        let mut game = if self.is_over() { self.best() } else { &self.lines[self.current()] }.game(self.deal());
        if self.is_over() && !game.is_over() {
            // Another copy ended the attempt, so this line is over too, with no time bonus.
            game.end(0).expect("an open Timed game can end");
        }
        game
    }

    /// Every line of play, with when it was last played. There are several only if copies diverged.
    pub fn lines(&self) -> Vec<(u64, Game)> {
        self.lines.iter().map(|line| (line.at, line.game(self.deal()))).collect()
    }

    /// Whether the player has yet to choose between lines that diverged.
    pub fn needs_pick(&self) -> bool {
        if self.lines.len() == 1 || self.is_over() {
            return false;
        }
        self.pick.is_none_or(|pick| {
            let current = self.current();
            let others_went_on = (0..self.lines.len()).any(|index| index != current && self.lines[index].at > pick.at);
            self.lines.len() > pick.among || others_went_on
        })
    }

    /// Adds what has been played in `game`, which must be of this deal and within the time limit.
    pub fn record(&mut self, game: &Game, now: u64) -> Result<(), AttemptError> {
        if game.deal() != self.deal() {
            return Err(AttemptError::OtherHeader);
        }
        self.add_lines(&[Line::new(game, self.stamp(now))])
    }

    /// Chooses one of [`Attempt::lines`] to go on with. The others are kept.
    pub fn pick(&mut self, index: usize, now: u64) {
        if let Some(line) = self.lines.get(index) {
            self.pick = Some(Pick::new(line, self.lines.len(), self.stamp(now)));
        }
    }

    /// Notes that the player left for a new game or a restart: a loss, until it is resumed and won.
    pub fn leave(&mut self, now: u64) {
        if !self.is_over() {
            self.left_at = Some(self.stamp(now));
        }
    }

    /// Leaves the game so as to see where it was lost. That is no help unless it is played on, which is assisted.
    pub fn concede(&mut self, now: u64) {
        if !self.is_over() {
            self.receive(self.help());
            // A game that was left earlier keeps its place in the history.
            if self.left_at < Some(self.touched_at()) {
                self.leave(now);
            }
            self.conceded_at = self.left_at;
        }
    }

    /// Makes this the game in progress again.
    pub fn resume(&mut self, now: u64) {
        if !self.is_over() {
            let current = self.current();
            self.lines[current].at = self.stamp(now);
        }
    }

    /// Notes help, for good.
    pub fn receive(&mut self, help: Help) {
        self.help = self.help.max(help);
    }

    /// Raises the time spent playing. It never falls.
    pub fn set_played_ms(&mut self, played_ms: u64) {
        self.played_ms = self.played_ms.max(played_ms);
    }

    /// Takes in another copy of this attempt. An error changes nothing.
    pub fn merge(&mut self, other: &Self) -> Result<(), AttemptError> {
        if self.header != other.header {
            return Err(AttemptError::OtherHeader);
        }
        self.add_lines(&other.lines)?;
        self.pick = self.pick.max(other.pick);
        self.left_at = self.left_at.max(other.left_at);
        self.conceded_at = self.conceded_at.max(other.conceded_at);
        self.receive(other.help);
        self.set_played_ms(other.played_ms);
        Ok(())
    }

    /// What statistics and lists need, taken from the best line.
    pub fn summary(&self) -> Summary {
        let best = self.best();
        let Standing { won, score, moves, undos } = best.standing;
        let ended_at = self.lines.iter().filter(|line| line.is_over()).map(|line| line.at).max();
        let (outcome, at) = match (ended_at, self.left_at) {
            _ if !self.has_moves() => (Outcome::Unplayed, self.touched_at()),
            _ if won => (Outcome::Won, best.at),
            (Some(at), _) => (Outcome::Ended, at),
            (None, Some(at)) => (Outcome::Left, at),
            (None, None) => (Outcome::Open, self.touched_at()),
        };
        Summary {
            id: self.id(),
            variant: self.deal().variant(),
            seed: self.deal().seed(),
            time_limit: self.time_limit(),
            origin: self.origin(),
            help: self.help(),
            outcome,
            at,
            touched_at: self.touched_at(),
            score,
            moves,
            undos,
            played_ms: self.played_ms,
        }
    }

    fn is_over(&self) -> bool {
        self.lines.iter().any(Line::is_over)
    }

    /// Won first, then by score.
    fn best(&self) -> &Line {
        let best = self.lines.iter().max_by_key(|line| (line.standing.won, line.standing.score, line.is_over()));
        best.expect("an attempt always has a line")
    }

    fn has_moves(&self) -> bool {
        self.lines.iter().any(|line| !line.actions.is_empty())
    }

    /// `now`, or later if a clock that runs ahead has already written here.
    fn stamp(&self, now: u64) -> u64 {
        now.max(self.touched_at() + 1)
    }

    fn current(&self) -> usize {
        let is_picked = |line: &Line| self.pick.is_some_and(|pick| pick.leads_to(line));
        (0..self.lines.len()).max_by_key(|&index| (is_picked(&self.lines[index]), self.lines[index].at)).unwrap_or(0)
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
