//! What the table asks of the Web Worker that holds the solver and the coach. A game travels as its record.

use engine::{Action, Deal, Rationale};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub topic: Topic,
    pub record: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    /// Any win from here: [`Answer::Won`], [`Answer::Lost`] or [`Answer::Unknown`].
    Solve,
    /// The same, with a shorter win where one is soon found.
    Shorten,
    /// [`Answer::Number`]: how many standing moves can be kept with a win still known. Or [`Answer::Unknown`].
    LastWinnable,
    /// [`Answer::Advice`], or [`Answer::Unknown`].
    Advise,
    /// [`Answer::Number`]: the first deal number, from the record's upwards, that is proven winnable.
    WinnableDeal,
    /// [`Answer::Game`] for a record that a player pasted.
    Read,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Won(Vec<Action>),
    Lost,
    Unknown,
    Number(u32),
    Advice(Action, Rationale),
    /// The deal, the actions and the seconds left.
    Game(Deal, Vec<Action>, Option<u32>),
    /// What is wrong with the record, in the words of the command line.
    Unreadable(String),
}
