//! The stored form of an attempt. Every later release must read what this writes.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};

use super::FirstMove;
use super::departures::{Departures, Span};
use super::line::{self, Line, Marks, Pick};
use crate::record::spaced;
use crate::{Action, Attempt, AttemptError, AttemptId, Deal, Device, Game, Help, Origin, RecordError};

const VERSION: u32 = 1;
/// The end of the year 9999: any date can show it, and JavaScript and SQL hold it exactly.
const LATEST_TIME: u64 = 253_402_300_799_999;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredAttempt {
    version: u32,
    id: AttemptId,
    deal: Deal,
    #[serde(skip_serializing_if = "Option::is_none")]
    time_limit: Option<u32>,
    origin: Origin,
    started_at: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_move: Option<FirstMove>,
    lines: Vec<StoredLine>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pick: Option<Pick>,
    #[serde(skip_serializing_if = "Option::is_none")]
    left_at: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_left_at: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    conceded_at: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_conceded_at: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    resumed_at: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    put_away_at: Option<u64>,
    help: Help,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    coached: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    no_undo: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    of_the_day: bool,
    played_ms: u64,
}

#[derive(Serialize, Deserialize)]
struct StoredLine {
    moves: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds_left: Option<u32>,
    at: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    device: Option<Device>,
    /// Of a line that is over, where it isn't the attempt's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    played_ms: Option<u64>,
    /// The same.
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Marks>,
}

impl From<Attempt> for StoredAttempt {
    fn from(attempt: Attempt) -> Self {
        let Attempt { first_move, pick, departures, help, is_coached, is_no_undo, is_of_the_day, played_ms, .. } =
            attempt;
        let store = |line: &Line| StoredLine {
            moves: spaced(&line.actions),
            seconds_left: line.seconds_left,
            at: line.at,
            device: line.device,
            played_ms: Some(line.played_ms.map_or(0, u64::from)).filter(|&own| line.is_over() && own != played_ms),
            marks: line.marks.filter(|&own| own != attempt.marks_so_far(line)),
        };
        let (lines, header) = (attempt.lines.iter().map(store).collect(), attempt.header);
        let first = |span: Option<Span>| span.filter(|span| span.first != span.last).map(|span| span.first);
        Self {
            version: VERSION,
            id: header.id,
            deal: header.deal,
            time_limit: header.time_limit,
            origin: header.origin,
            started_at: header.started_at,
            first_move,
            lines,
            pick,
            left_at: departures.left_at(),
            first_left_at: first(departures.left),
            conceded_at: departures.conceded.map(|conceded| conceded.last),
            first_conceded_at: first(departures.conceded),
            resumed_at: departures.resumed_at,
            put_away_at: departures.put_away_at,
            help,
            coached: is_coached,
            no_undo: is_no_undo,
            of_the_day: is_of_the_day,
            played_ms,
        }
    }
}

impl TryFrom<StoredAttempt> for Attempt {
    type Error = AttemptError;

    fn try_from(stored: StoredAttempt) -> Result<Self, AttemptError> {
        stored.read(|deal, actions| Game::replay(deal.clone(), actions))
    }
}

impl StoredAttempt {
    pub fn read(
        self,
        mut replay: impl FnMut(&Deal, &[Action]) -> Result<Game, RecordError>,
    ) -> Result<Attempt, AttemptError> {
        if self.version != VERSION {
            return Err(AttemptError::Version(self.version));
        }
        if !(1..=Attempt::MAX_LINES).contains(&self.lines.len()) {
            return Err(AttemptError::Lines);
        }
        let mut attempt = Attempt::new(self.id, self.deal, self.time_limit, self.origin, self.started_at)?;
        attempt.lines.clear();
        for line in &self.lines {
            let game = replay(attempt.deal(), &line.actions()?)?;
            attempt.add_lines(&[line.read(game, self.played_ms)?])?;
        }
        let span = |first: Option<u64>, last: u64| Span { first: first.unwrap_or(last).min(last), last };
        let mut attempt = Attempt {
            first_move: self.first_move,
            pick: self.pick,
            departures: Departures {
                left: self.left_at.map(|last| span(self.first_left_at, last)),
                conceded: self.conceded_at.map(|last| span(self.first_conceded_at, last)),
                resumed_at: self.resumed_at,
                put_away_at: self.put_away_at,
            },
            help: self.help,
            is_coached: self.coached,
            is_no_undo: self.no_undo,
            is_of_the_day: self.of_the_day,
            played_ms: self.played_ms,
            ..attempt
        };
        for index in 0..attempt.lines.len() {
            let line = &attempt.lines[index];
            attempt.lines[index].marks = line.is_over().then(|| line.marks.unwrap_or(attempt.marks_so_far(line)));
        }
        let first_move_at = self.first_move.map_or(0, |first| first.at);
        if attempt.latest().max(self.started_at).max(first_move_at).max(self.played_ms) > LATEST_TIME {
            return Err(AttemptError::Time);
        }
        Ok(attempt)
    }
}

impl StoredLine {
    fn actions(&self) -> Result<Vec<Action>, AttemptError> {
        let read = |(index, word): (usize, &str)| word.parse().map_err(|_| AttemptError::Unreadable(index + 1));
        self.moves.split_ascii_whitespace().enumerate().map(read).collect()
    }

    /// `game` is where its actions lead.
    fn read(&self, game: Game, played_ms: u64) -> Result<Line, AttemptError> {
        let line = Line::new(&line::ended(game, self.seconds_left)?, self.at);
        let played_ms = NonZeroU64::new(self.played_ms.unwrap_or(played_ms).min(played_ms)).filter(|_| line.is_over());
        Ok(Line { device: self.device, played_ms, marks: self.marks, ..line })
    }
}
