use serde::{Deserialize, Serialize};

use crate::{AttemptId, DealError, Help, Mode, Origin, Variant};

/// Where an attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// It has no move in it, and counts nowhere.
    Unplayed,
    /// It is under way or set aside, and is neither a win nor a loss.
    Open,
    /// The player went on to a new game or a restart: a loss, until it is resumed and won.
    Left,
    /// A Timed game that stopped short of a win.
    Ended,
    /// Every sequence is finished.
    Won,
}

/// An attempt without its moves. It is stored as a flat list, so that 10,000 fit in a browser's localStorage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "StoredSummary", try_from = "StoredSummary")]
#[non_exhaustive]
#[expect(missing_docs)]
pub struct Summary {
    pub id: AttemptId,
    pub variant: Variant,
    pub seed: Option<u32>,
    pub time_limit: Option<u32>,
    pub origin: Origin,
    pub help: Help,
    pub outcome: Outcome,
    /// When it was won, ended or left; while it is open, when it was last played.
    pub at: u64,
    pub touched_at: u64,
    pub score: u32,
    pub moves: u32,
    pub undos: u32,
    pub played_ms: u64,
}

impl Summary {
    /// Whether the player is in the middle of it: it is open, or was resumed after being left.
    pub fn is_in_progress(&self) -> bool {
        self.outcome == Outcome::Open || self.outcome == Outcome::Left && self.touched_at > self.at
    }

    /// Whether it is a win or a loss in the main statistics, which leave out pasted and assisted games.
    pub fn counts(&self) -> bool {
        self.is_decided() && self.origin != Origin::Pasted && self.help == Help::Unaided
    }

    /// Whether its score may stand as a best: a Classic win, or any Timed result against the clock.
    pub fn can_set_best(&self) -> bool {
        let is_untimed = self.variant.mode() == Mode::Timed && self.time_limit.is_none();
        self.counts() && self.outcome != Outcome::Left && !is_untimed
    }

    pub(crate) fn is_decided(&self) -> bool {
        matches!(self.outcome, Outcome::Left | Outcome::Ended | Outcome::Won)
    }
}

type StoredSummary =
    (AttemptId, Mode, u8, Option<u32>, Option<u32>, Origin, Help, Outcome, u64, u64, u32, u32, u32, u64);

impl From<Summary> for StoredSummary {
    fn from(summary: Summary) -> Self {
        let Summary { id, variant, seed, time_limit, origin, help, outcome, at, touched_at, .. } = summary;
        let Summary { score, moves, undos, played_ms, .. } = summary;
        let (mode, suits) = (variant.mode(), variant.suits());
        (id, mode, suits, seed, time_limit, origin, help, outcome, at, touched_at, score, moves, undos, played_ms)
    }
}

impl TryFrom<StoredSummary> for Summary {
    type Error = DealError;

    fn try_from(stored: StoredSummary) -> Result<Self, DealError> {
        let (id, mode, suits, seed, time_limit, origin, help, outcome, at, touched_at, score, moves, undos, played_ms) =
            stored;
        let variant = Variant::new(mode, suits)?;
        Ok(Self {
            id,
            variant,
            seed,
            time_limit,
            origin,
            help,
            outcome,
            at,
            touched_at,
            score,
            moves,
            undos,
            played_ms,
        })
    }
}
