use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};

use crate::{Action, AttemptError, Deal, Device, Game, Help, Move};

/// One way that an attempt was played.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Line {
    pub actions: Vec<Action>,
    pub seconds_left: Option<u32>,
    /// When it was last played, and where.
    pub at: u64,
    pub device: Option<Device>,
    /// The time played when it was won or ended. Another copy's clock may have run on since.
    pub played_ms: Option<NonZeroU64>,
    pub standing: Standing,
    /// Fixed when it was won or ended, so that nothing another copy brings can change its result.
    pub marks: Option<Marks>,
}

/// How a result counts. Of two copies of one result, the lesser holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Marks {
    /// It was given up, or left and then won with help.
    pub stays_lost: bool,
    pub given_up: bool,
    pub help: Help,
    pub coached: bool,
    pub no_undo: bool,
}

/// Where a line's actions lead, kept so that saving after each move replays nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Standing {
    pub won: bool,
    pub score: u32,
    pub moves: u32,
    pub undos: u32,
    pub was_restarted: bool,
    /// Rises with the sequences finished, and then with the cards turned up.
    pub headway: u32,
}

impl Line {
    pub fn new(game: &Game, at: u64) -> Self {
        let view = game.view();
        let face_down = view.columns().flatten().filter(|slot| slot.card().is_none()).count();
        let headway = (100 * view.sequences().len() + 99).saturating_sub(face_down) as u32;
        let standing = Standing {
            won: view.is_won(),
            score: game.score(),
            moves: game.moves(),
            undos: game.undos(),
            was_restarted: game.actions().contains(&Action::Restart),
            headway,
        };
        let (actions, seconds_left) = (game.actions().to_vec(), game.seconds_left());
        Self { actions, seconds_left, at, device: None, played_ms: None, standing, marks: None }
    }

    /// Fixes the time played, if the line is over and has none yet.
    pub fn stop_time(&mut self, played_ms: u64) {
        self.played_ms = self.played_ms.or(NonZeroU64::new(played_ms).filter(|_| self.is_over()));
    }

    pub fn is_over(&self) -> bool {
        self.standing.won || self.seconds_left.is_some()
    }

    pub fn has_moves(&self) -> bool {
        self.actions.iter().any(|action| !matches!(action, Action::Undo | Action::Restart))
    }

    pub fn game(&self, deal: &Deal) -> Game {
        let game = Game::replay(deal.clone(), &self.actions).map_err(AttemptError::from);
        game.and_then(|game| ended(game, self.seconds_left)).expect("a line comes from a legal game")
    }

    /// Whether this line makes `other` needless. An ended line gives way only to the same end with less time left,
    /// so merging neither reopens a game nor gains time.
    fn covers(&self, other: &Self) -> bool {
        if self.actions != other.actions {
            return other.seconds_left.is_none() && self.actions.starts_with(&other.actions);
        }
        self.seconds_left.map(std::cmp::Reverse) > other.seconds_left.map(std::cmp::Reverse)
    }

    fn is_same_play(&self, other: &Self) -> bool {
        (&self.actions, self.seconds_left) == (&other.actions, other.seconds_left)
    }

    /// Takes in another copy of the same play.
    fn merge(&mut self, other: &Self) {
        (self.at, self.device) = (self.at, self.device).max((other.at, other.device));
        self.played_ms = self.played_ms.into_iter().chain(other.played_ms).min();
        self.marks = self.marks.min(other.marks);
    }
}

pub(super) fn ended(mut game: Game, seconds_left: Option<u32>) -> Result<Game, AttemptError> {
    if let Some(seconds) = seconds_left {
        game.end(seconds).map_err(|_| AttemptError::Clock)?;
    }
    Ok(game)
}

/// The lines of both sets that no other covers, in an order that doesn't depend on where they came from.
pub(super) fn union(ours: &[Line], theirs: &[Line]) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for line in ours.iter().chain(theirs) {
        if let Some(kept) = lines.iter_mut().find(|kept| kept.is_same_play(line)) {
            kept.merge(line);
        } else if !lines.iter().any(|kept| kept.covers(line)) {
            lines.retain(|kept| !line.covers(kept));
            lines.insert(lines.partition_point(|kept| kept < line), line.clone());
        }
    }
    lines
}

/// The player's choice of a line. It names the line by its start, so it still holds as play goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Pick {
    /// First, so that the later of two picks is the greater.
    pub at: u64,
    /// How many lines there were to choose from.
    pub among: usize,
    length: usize,
    digest: u32,
}

impl Pick {
    pub fn new(line: &Line, among: usize, at: u64) -> Self {
        Self { at, among, length: line.actions.len(), digest: digest(&line.actions) }
    }

    pub fn leads_to(self, line: &Line) -> bool {
        line.actions.get(..self.length).is_some_and(|start| digest(start) == self.digest)
    }
}

/// FNV-1a. Picks are stored, so this can't be `Hash`, which may change between Rust releases.
fn digest(actions: &[Action]) -> u32 {
    let bytes = actions.iter().flat_map(|action| match *action {
        Action::Move(Move { from, to, count }) => [from, to, count],
        Action::Deal => [0, 0, 0],
        Action::Draw(pile) => [1, pile, 0],
        Action::Undo => [2, 0, 0],
        Action::Restart => [3, 0, 0],
    });
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
