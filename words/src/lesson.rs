//! What the lessons say.

use engine::Card;

use crate::puzzle;
use crate::table::{Column, Run};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Moving,
    Runs,
    EmptyColumns,
    Dealing,
    Sequences,
    TwoSuits,
    DrawPiles,
    FreeColumn,
    Ending,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Message {
    Heading,
    Lessons,
    PlayAGame,
    Title(Topic),
    /// What is taught once this many of a lesson's steps have been taken.
    Teaching(Topic, usize),
    /// A run, where it is to go, and the card that lies there.
    Move(Run, Column, Option<Card>),
    Deal,
    Draw(u8),
    End,
    EnterDoesIt,
    Puzzle(puzzle::Message),
}
