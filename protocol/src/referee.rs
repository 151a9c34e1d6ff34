//! A refereed game: the browser sends commands, and the server, which holds the deck and the clock, rules on them.

use serde::{Deserialize, Serialize};

/// The seconds that a Timed game has, unless its tournament says otherwise.
pub const TIME_LIMIT: u32 = 600;

#[derive(Clone, Debug)]
pub struct Request {
    pub game: String,
    pub command: Command,
}

/// What a player asks of the referee. Each is safe to send again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Command {
    Look,
    /// Shows the cards and starts the clock.
    Go,
    Pause,
    Resume,
    End,
    /// Space-separated actions, the first of which belongs at `index` in the log, from 0.
    Play {
        index: usize,
        actions: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Waiting,
    Running,
    Paused,
    Over,
}

/// The answer to every command: all that a player may know of their game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    pub id: String,
    pub suits: u8,
    /// In seconds.
    pub time_limit: u32,
    /// The whole log, space-separated.
    pub moves: String,
    /// By place in the deck, space-separated, with `##` for one unseen. All are unseen while waiting or paused.
    pub cards: String,
    pub phase: Phase,
    pub ms_left: u64,
    /// What remains of the pause allowance.
    pub pause_ms_left: u64,
    /// Set once the game is over.
    pub seconds_left: Option<u32>,
    /// The deal's [par](crate::coach::par). A look at a game that is over gets it, unless the server is too busy.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub par: Option<u32>,
    /// Why the command was not carried out, or not all of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub objection: Option<Objection>,
    /// Its tournament has been removed, which ended the game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_called_off: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Objection {
    NotStarted,
    Paused,
    NoPauseLeft,
    /// Earlier actions never arrived.
    Gap,
    /// Another tab's action took that place in the log.
    Overtaken,
    TooLong,
    Over,
    /// The action can't be read, or the rules refuse it.
    Illegal,
}

/// One of a member's finished games in a match or a tournament, as their statistics have it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    pub id: String,
    pub is_settled: bool,
    /// Otherwise it was in a tournament.
    pub is_match: bool,
    /// It was in a match that changed no rating.
    pub is_unrated: bool,
    pub suits: u8,
    /// When it was entered.
    pub at: u64,
    pub score: u32,
    /// Nothing if no player of its deal has been shown one.
    pub par: Option<u32>,
}
