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
    /// The player left it or gave up: a loss. Only winning a game that was merely left, unassisted, lifts that.
    Left,
    /// A Timed game that stopped short of a win.
    Ended,
    /// Every sequence is finished.
    Won,
}

/// An attempt without its moves. It is stored as a flat list, since a browser reads all that it has at once.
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
    /// For a game that was stored without it, when it was dealt. It is 0 in a summary that was stored without it.
    pub first_move_at: u64,
    /// The player's own date at the first move, in days since 1970, if that was stored.
    pub first_move_day: Option<u32>,
    pub score: u32,
    pub moves: u32,
    pub undos: u32,
    pub played_ms: u64,
    /// Nothing more can be played. A game that stays a loss though it was won afterwards is both left and over.
    pub is_over: bool,
    pub is_given_up: bool,
    /// It counts like any other game, but is marked where it is compared with other people's.
    pub is_coached: bool,
    /// It is in the figures of no-undo games, and no others.
    pub is_no_undo: bool,
    /// It is a daily deal that was begun on its own date. Only a game with no `first_move_day` says so this way.
    pub is_of_the_day: bool,
    /// Like an undo, a restart keeps a win from being one without undo.
    pub was_restarted: bool,
}

/// Of one player's games at one deal, the one that stands for them in a daily deal or a challenge: the one whose first
/// move came first. A pasted game is never that, nor is one with no move.
pub fn entry<'a>(games: impl IntoIterator<Item = &'a Summary>) -> Option<&'a Summary> {
    let can_enter = |game: &&Summary| game.outcome != Outcome::Unplayed && game.origin != Origin::Pasted;
    games.into_iter().filter(can_enter).min_by_key(|game| (game.first_move_at, game.id))
}

impl Summary {
    /// Whether no further play can change its result.
    pub fn is_final(&self) -> bool {
        self.is_over || self.is_given_up
    }

    /// Whether the player is in the middle of it: it is open, or was resumed after being left.
    pub fn is_in_progress(&self) -> bool {
        self.outcome == Outcome::Open || self.outcome == Outcome::Left && !self.is_over && self.touched_at > self.at
    }

    /// Whether it is a win or a loss in the statistics, which leave out pasted games and assisted wins.
    pub fn counts(&self) -> bool {
        let is_assisted_win = self.outcome == Outcome::Won && self.help != Help::Unaided;
        self.is_decided() && self.origin != Origin::Pasted && !is_assisted_win
    }

    /// Whether its score may stand as a best: unassisted, a Classic win or any Timed result against the clock.
    pub fn can_set_best(&self) -> bool {
        let is_untimed = self.variant.mode().has_clock() && self.time_limit.is_none();
        self.counts() && self.help == Help::Unaided && self.outcome != Outcome::Left && !is_untimed
    }

    /// Whether it has been won, ended or left.
    pub fn is_decided(&self) -> bool {
        matches!(self.outcome, Outcome::Left | Outcome::Ended | Outcome::Won)
    }
}

const GIVEN_UP: u8 = 1;
/// Set only where the outcome doesn't say so.
const OVER: u8 = 2;
const COACHED: u8 = 4;
const NO_UNDO: u8 = 8;
const OF_THE_DAY: u8 = 16;
const RESTARTED: u8 = 32;

#[derive(Serialize, Deserialize)]
struct StoredSummary(
    AttemptId,
    Mode,
    u8,
    Option<u32>,
    Option<u32>,
    Origin,
    Help,
    Outcome,
    u64,
    u64,
    u32,
    u32,
    u32,
    u64,
    #[serde(default)] u8,
    #[serde(default)] u64,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<u32>,
);

fn says_over(outcome: Outcome) -> bool {
    matches!(outcome, Outcome::Won | Outcome::Ended)
}

impl From<Summary> for StoredSummary {
    fn from(summary: Summary) -> Self {
        let Summary { id, variant, seed, time_limit: limit, origin, help, outcome, at, touched_at, .. } = summary;
        let Summary { score, moves, undos, played_ms, is_over, is_given_up, is_coached, is_no_undo, .. } = summary;
        let (mode, suits) = (variant.mode(), variant.suits());
        let flags = (u8::from(is_given_up) * GIVEN_UP)
            | (u8::from(is_over && !says_over(outcome)) * OVER)
            | (u8::from(is_coached) * COACHED)
            | (u8::from(is_no_undo) * NO_UNDO)
            | (u8::from(summary.is_of_the_day) * OF_THE_DAY)
            | (u8::from(summary.was_restarted) * RESTARTED);
        let (began, day) = (summary.first_move_at, summary.first_move_day);
        Self(
            id, mode, suits, seed, limit, origin, help, outcome, at, touched_at, score, moves, undos, played_ms, flags,
            began, day,
        )
    }
}

impl TryFrom<StoredSummary> for Summary {
    type Error = DealError;

    fn try_from(stored: StoredSummary) -> Result<Self, DealError> {
        let StoredSummary(id, mode, suits, seed, time_limit, origin, help, outcome, at, touched_at, ..) = stored;
        let StoredSummary(.., score, moves, undos, played_ms, flags, first_move_at, first_move_day) = stored;
        let has = |flag| flags & flag != 0;
        Ok(Self {
            id,
            variant: Variant::new(mode, suits)?,
            seed,
            time_limit,
            origin,
            help,
            outcome,
            at,
            touched_at,
            first_move_at,
            first_move_day,
            score,
            moves,
            undos,
            played_ms,
            is_over: has(OVER) || says_over(outcome),
            is_given_up: has(GIVEN_UP),
            is_coached: has(COACHED),
            is_no_undo: has(NO_UNDO),
            is_of_the_day: has(OF_THE_DAY),
            was_restarted: has(RESTARTED),
        })
    }
}
