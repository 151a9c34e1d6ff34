use serde::{Deserialize, Serialize};

use crate::{Action, AttemptError, Deal, Game, Move};

/// One way that an attempt was played.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Line {
    pub actions: Vec<Action>,
    pub seconds_left: Option<u32>,
    /// When it was last played or resumed.
    pub at: u64,
    pub standing: Standing,
}

/// Where a line's actions lead, kept so that saving after each move replays nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Standing {
    pub won: bool,
    pub score: u32,
    pub moves: u32,
    pub undos: u32,
}

impl Line {
    pub fn new(game: &Game, at: u64) -> Self {
        let standing =
            Standing { won: game.view().is_won(), score: game.score(), moves: game.moves(), undos: game.undos() };
        Self { actions: game.actions().to_vec(), seconds_left: game.seconds_left(), at, standing }
    }

    pub fn is_over(&self) -> bool {
        self.standing.won || self.seconds_left.is_some()
    }

    pub fn game(&self, deal: &Deal) -> Game {
        replay(deal, &self.actions, self.seconds_left).expect("a line comes from a legal game")
    }

    /// Whether this line makes `other` needless. An ended line gives way only to the same end with less time left,
    /// so merging neither reopens a game nor gains time.
    fn covers(&self, other: &Self) -> bool {
        if self.actions != other.actions {
            return other.seconds_left.is_none() && self.actions.starts_with(&other.actions);
        }
        let lateness = |line: &Self| (line.seconds_left.map(std::cmp::Reverse), line.at);
        lateness(self) >= lateness(other)
    }
}

pub(super) fn replay(deal: &Deal, actions: &[Action], seconds_left: Option<u32>) -> Result<Game, AttemptError> {
    let mut game = Game::replay(deal.clone(), actions)?;
    if let Some(seconds) = seconds_left {
        game.end(seconds).map_err(|_| AttemptError::Clock)?;
    }
    Ok(game)
}

/// The lines of both sets that no other covers, in an order that doesn't depend on where they came from.
pub(super) fn union(ours: &[Line], theirs: &[Line]) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for line in ours.iter().chain(theirs) {
        if !lines.iter().any(|kept| kept.covers(line)) {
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
    });
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
