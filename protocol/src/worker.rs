//! What the table asks of the Web Worker that holds the solver and the coach. A game travels as its record.

use engine::{Action, Deal, Flaw, Goal, Grade, Rationale};
use serde::{Deserialize, Serialize};

use crate::coach::{Report, Review};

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
    /// [`Answer::Prospect`].
    Prospect,
    /// [`Answer::Number`]: the chance, in percent.
    Chance,
    /// [`Answer::Review`].
    Review,
    /// [`Answer::Report`].
    Report,
    /// [`Answer::Plan`]: the solution of a drill at the record's last position. Or [`Answer::Unknown`].
    Drill,
    /// [`Answer::Judged`], of the record's last so many moves as a try at a drill.
    Judge(u32),
    /// [`Answer::Grade`].
    Grade,
    /// [`Answer::Plan`]: all that the coach plays from the record's last position.
    PlayOn,
    /// [`Answer::Number`]: the first deal number, from the record's upwards, that is proven winnable.
    WinnableDeal,
    /// The same, of this grade.
    GradedDeal(Grade),
    /// [`Answer::Puzzle`] for this number. It needs no record.
    Puzzle(u32),
    /// [`Answer::Plan`], which may begin by undoing: to the next unknown card, or else to a win. Or [`Answer::Lost`], or
    /// [`Answer::Unknown`].
    Guide,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Won(Vec<Action>),
    Lost,
    Unknown,
    Number(u32),
    /// The plan, and why to play its first action.
    Advice(Vec<Action>, Rationale),
    Plan(Vec<Action>),
    Prospect(Prospect),
    Review(Review),
    Report(Report),
    Judged(Judgement),
    Grade(Grade),
    /// The deal, the actions that lead to the puzzle, its goal and a solution.
    Puzzle(Deal, Vec<Action>, Goal, Vec<Action>),
}

/// Whether the coach can turn up a card or finish a sequence without dealing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prospect {
    More,
    /// It can, but would sooner deal.
    WouldDeal,
    Nothing,
}

/// As `solver::Judgement`, with moves counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Judgement {
    Solved,
    Open,
    Failed(u32, Flaw),
}
