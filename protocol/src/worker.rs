//! What the table asks of the Web Worker that holds the solver and the coach. A game travels as its record.

use engine::{Action, Deal, Flaw, Goal, Grade, Rationale};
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
    /// [`Answer::Plan`], or [`Answer::Unknown`].
    Plan,
    /// [`Answer::Prospect`].
    Prospect,
    /// [`Answer::Number`]: the chance, in percent.
    Chance,
    /// [`Answer::Course`].
    Course,
    /// [`Answer::Mistake`] for the standing move with this number, or [`Answer::Unknown`] if it was none.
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
    Advice(Action, Rationale),
    Plan(Vec<Action>),
    Prospect(Prospect),
    /// The chances in percent, the points that the cards added to them, and the moves that are to be judged.
    Course(Vec<u32>, i32, Vec<u32>),
    /// The points that it cost, what was wrong, and the better plan.
    Mistake(u32, Flaw, Vec<Action>),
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
