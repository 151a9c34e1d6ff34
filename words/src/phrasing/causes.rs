use engine::{DealError, Mode, Refusal};

use crate::{Phrase, Words, say};

impl Words for Refusal {
    fn phrase(&self) -> Phrase {
        match *self {
            Self::NoSuchColumn(column) => say!(RefusalNoSuchColumn, column = u32::from(column) + 1),
            Self::SameColumn => say!(RefusalSameColumn),
            Self::TooFewCards(column) => say!(RefusalTooFewCards, column = u32::from(column) + 1),
            Self::NotARun => say!(RefusalNotARun),
            Self::DoesNotFit { card, onto } => say!(RefusalDoesNotFit, card, onto),
            Self::CardAwaited => say!(RefusalCardAwaited),
            Self::EmptyColumn => say!(RefusalEmptyColumn),
            Self::NothingToDeal => say!(RefusalNothingToDeal),
            Self::PileNeeded => say!(RefusalPileNeeded),
            Self::NoDrawPiles => say!(RefusalNoDrawPiles),
            Self::NoSuchPile(pile) => say!(RefusalNoSuchPile, pile = u32::from(pile) + 1),
            Self::PileUsed(pile) => say!(RefusalPileUsed, pile = u32::from(pile) + 1),
            Self::NothingToUndo => say!(RefusalNothingToUndo),
            Self::BeyondUndo => say!(RefusalBeyondUndo),
            Self::UndoBlocked => say!(RefusalUndoBlocked),
            Self::UndoRefereed => say!(RefusalUndoRefereed),
            Self::NoRestart => say!(RefusalNoRestart),
            Self::Won => say!(RefusalWon),
            Self::Ended => say!(RefusalEnded),
            Self::NoClock => say!(RefusalNoClock),
            Self::TooMuchTime => say!(RefusalTooMuchTime),
            Self::TooManyActions => say!(RefusalTooManyActions),
            _ => say!(RefusalOther),
        }
    }
}

impl Words for DealError {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Mode => say!(DealMode),
            Self::Suits(Mode::Classic) => say!(DealClassicSuits),
            Self::Suits(Mode::Timed) => say!(DealTimedSuits),
            Self::Seed => say!(DealSeed),
            _ => say!(DealOther),
        }
    }
}
