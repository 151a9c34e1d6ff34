use engine::Card;

use super::grammar::{capitalised, count};
use crate::Words;
use crate::speech::{Counts, Message};
use crate::table::{Bonus, Column};

impl Words for Message {
    fn words(&self) -> String {
        let deals = |left: usize| count(left, "deal", "deals");
        let fixed = match self {
            Self::Card(card, Some(run @ 2..)) => return format!("{}, run of {run}", card.words()),
            Self::Card(card, Some(_)) => return card.words(),
            Self::Card(card, None) => return format!("{}, covered", card.words()),
            Self::FaceDown => "Face down",
            Self::Lane(counts, None) => return counts.words(),
            Self::Lane(counts, Some(Bonus::Stands)) => return format!("{}, bonus stands", counts.words()),
            Self::Lane(counts, Some(Bonus::Spent)) => return format!("{}, bonus spent", counts.words()),
            Self::Column(counts, stretches) if stretches.is_empty() => return format!("{}.", counts.words()),
            Self::Column(counts, stretches) => {
                let stretches: Vec<_> = stretches.iter().map(stretch).collect();
                return format!("{}: {}.", counts.words(), stretches.join(", "));
            }
            Self::DrawPile(pile, card) => return format!("Draw Pile {}, {}.", pile + 1, card.words()),
            Self::Standing { deals_left, done, sequences, score } => {
                return format!("{} left. {done} of {sequences} done. Score {score}.", deals(*deals_left));
            }
            Self::Bonus(Bonus::Stands) => "The Free Column bonus stands.",
            Self::Bonus(Bonus::Spent) => "The Free Column bonus is spent.",
            Self::SecondsLeft(seconds) => return format!("{} left.", count(*seconds, "second", "seconds")),

            Self::Moved(proposal) => return format!("Moved {}.", proposal.words()),
            Self::Undone(proposal) => return format!("Undone: {}.", proposal.words()),
            Self::Dealt(cards, left) => {
                let cards: Vec<_> = cards.iter().map(Words::words).collect();
                return format!("Dealt {}. {} left.", cards.join(", "), deals(*left));
            }
            Self::SequenceFinished(done, all) => return format!("Sequence finished: {done} of {all}."),
            Self::TurnedUp(card, column) => return format!("Turned up {} in {}.", card.words(), column.words()),
            Self::Emptied(column) => return format!("{} is empty.", capitalised(&column.words())),
            Self::Score(score) => return format!("Score {score}."),
            Self::StepOf(step, last) => return format!("Step {step} of {last}."),

            Self::CardIsFaceDown => "That card is face down.",
            Self::ColumnIsEmpty => "That column is empty.",
            Self::CardsHidden => "The cards are hidden until the clock runs.",
            Self::PutBack => "Put back.",
            Self::ClockRunning => "The clock is running.",
            Self::NewGame => "New game.",
            Self::DealtAgain => "Dealt again.",
            Self::Resumed => "Game resumed.",
            Self::BackInTheGame => "Back in the game.",
            Self::PlayedElsewhere => "The game has been played on elsewhere.",
        };
        fixed.to_owned()
    }
}

fn stretch((first, last): &(Card, Card)) -> String {
    if first == last { first.words() } else { format!("{} down to {}", first.words(), last.words()) }
}

impl Words for Counts {
    fn words(&self) -> String {
        let name = match self.column {
            Column::Numbered(column) => format!("Column {}", column + 1),
            Column::Free => "Free Column".to_owned(),
        };
        match (self.down, self.up) {
            (_, 0) => format!("{name}, empty"),
            (0, up) => format!("{name}, {up} face up"),
            (down, up) => format!("{name}, {down} face down, {up} face up"),
        }
    }
}

/// One after another.
impl Words for [Message] {
    fn words(&self) -> String {
        self.iter().map(Words::words).collect::<Vec<_>>().join(" ")
    }
}
