//! What the table says to screen readers alone.

use engine::Card;

use crate::table::{Bonus, Column, Proposal};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// A card in a column, and how many cards move with it, if it can move.
    Card(Card, Option<usize>),
    FaceDown,
    Lane(Counts, Option<Bonus>),
    /// A column's stretches in suit and order, each as its first and last card.
    Column(Counts, Vec<(Card, Card)>),
    DrawPile(usize, Card),
    Standing {
        deals_left: usize,
        done: usize,
        sequences: usize,
        score: u32,
    },
    Bonus(Bonus),
    SecondsLeft(u64),

    Moved(Proposal),
    Undone(Proposal),
    Dealt(Vec<Card>, usize),
    SequenceFinished(usize, usize),
    TurnedUp(Card, Column),
    Emptied(Column),
    Score(u32),
    StepOf(usize, usize),

    CardIsFaceDown,
    ColumnIsEmpty,
    CardsHidden,
    PutBack,
    ClockRunning,
    NewGame,
    DealtAgain,
    Resumed,
    BackInTheGame,
    PlayedElsewhere,
}

/// How many cards a column has, face down and face up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Counts {
    pub column: Column,
    pub down: usize,
    pub up: usize,
}
