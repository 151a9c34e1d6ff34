use engine::Card;

use super::joining::{list, sentence, sentences};
use crate::speech::{Counts, Message};
use crate::table::{Bonus, Column};
use crate::{Phrase, Words, say};

impl Words for Message {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Card(card, Some(run @ 2..)) => say!(SpeechCardWithRun, card, run),
            Self::Card(card, Some(_)) => card.phrase(),
            Self::Card(card, None) => say!(SpeechCardCovered, card),
            Self::FaceDown => say!(SpeechFaceDown),
            Self::Lane(column, None) => column.phrase(),
            Self::Lane(column, Some(Bonus::Stands)) => say!(SpeechLaneBonusStands, column),
            Self::Lane(column, Some(Bonus::Spent)) => say!(SpeechLaneBonusSpent, column),
            Self::Column(column, stretches) if stretches.is_empty() => sentence(column),
            Self::Column(column, stretches) => say!(SpeechColumn, column, cards = list(stretches)),
            Self::DrawPile(pile, card) => say!(SpeechDrawPile, pile = pile + 1, card),
            Self::Standing { deals_left, done, sequences, score } => {
                say!(SpeechStanding, deals_left, done, sequences, score)
            }
            Self::Bonus(Bonus::Stands) => say!(SpeechBonusStands),
            Self::Bonus(Bonus::Spent) => say!(SpeechBonusSpent),
            Self::SecondsLeft(seconds) => say!(SpeechSecondsLeft, seconds),

            Self::Moved(action) => say!(SpeechMoved, action),
            Self::Undone(action) => say!(SpeechUndone, action),
            Self::Dealt(cards, left) => say!(SpeechDealt, left, cards = list(cards)),
            Self::SequenceFinished(done, all) => say!(SpeechSequenceFinished, done, all),
            Self::TurnedUp(card, column) => say!(SpeechTurnedUp, card, column),
            Self::Emptied(column) => say!(SpeechEmptied, column),
            Self::Score(score) => say!(SpeechScore, score),
            Self::StepOf(step, last) => say!(SpeechStepOf, step, last),

            Self::CardIsFaceDown => say!(SpeechCardIsFaceDown),
            Self::ColumnIsEmpty => say!(SpeechColumnIsEmpty),
            Self::CardsHidden => say!(SpeechCardsHidden),
            Self::PutBack => say!(SpeechPutBack),
            Self::ClockRunning => say!(SpeechClockRunning),
            Self::NewGame => say!(SpeechNewGame),
            Self::DealtAgain => say!(SpeechDealtAgain),
            Self::Resumed => say!(SpeechResumed),
            Self::BackInTheGame => say!(SpeechBackInTheGame),
            Self::PlayedElsewhere => say!(SpeechPlayedElsewhere),
        }
    }
}

impl Words for Counts {
    fn phrase(&self) -> Phrase {
        match self {
            Self { column, up: 0, .. } => say!(SpeechCountsEmpty, column = heading(*column)),
            Self { column, down: 0, up } => say!(SpeechCountsFaceUp, column = heading(*column), up),
            Self { column, down, up } => say!(SpeechCountsBoth, column = heading(*column), down, up),
        }
    }
}

fn heading(column: Column) -> Phrase {
    match column {
        Column::Numbered(_) => column.phrase(),
        Column::Free => say!(SpeechCountsFreeColumn),
    }
}

/// The first and last card of a stretch.
impl Words for (Card, Card) {
    fn phrase(&self) -> Phrase {
        let (first, last) = self;
        if first == last { first.phrase() } else { say!(SpeechStretch, first, last) }
    }
}

/// One after another.
impl Words for [Message] {
    fn phrase(&self) -> Phrase {
        sentences(self)
    }
}
