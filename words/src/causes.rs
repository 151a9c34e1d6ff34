//! Why an action or a deal is refused.

use engine::{DealError, Mode, Refusal};
use protocol::referee::Objection;

use crate::{Message, Words, message};

impl Words for Refusal {
    fn message(&self) -> Message {
        match *self {
            Self::NoSuchColumn(column) => message!(RefusalNoSuchColumn, column = u32::from(column) + 1),
            Self::SameColumn => message!(RefusalSameColumn),
            Self::TooFewCards(column) => message!(RefusalTooFewCards, column = u32::from(column) + 1),
            Self::NotARun => message!(RefusalNotARun),
            Self::DoesNotFit { card, onto } => message!(RefusalDoesNotFit, card, onto),
            Self::CardAwaited => message!(RefusalCardAwaited),
            Self::EmptyColumn => message!(RefusalEmptyColumn),
            Self::NothingToDeal => message!(RefusalNothingToDeal),
            Self::PileNeeded => message!(RefusalPileNeeded),
            Self::NoDrawPiles => message!(RefusalNoDrawPiles),
            Self::NoSuchPile(pile) => message!(RefusalNoSuchPile, pile = u32::from(pile) + 1),
            Self::PileUsed(pile) => message!(RefusalPileUsed, pile = u32::from(pile) + 1),
            Self::NothingToUndo => message!(RefusalNothingToUndo),
            Self::BeyondUndo => message!(RefusalBeyondUndo),
            Self::UndoBlocked => message!(RefusalUndoBlocked),
            Self::UndoRefereed => message!(RefusalUndoRefereed),
            Self::NoRestart => message!(RefusalNoRestart),
            Self::Won => message!(RefusalWon),
            Self::Ended => message!(RefusalEnded),
            Self::NoClock => message!(RefusalNoClock),
            Self::TooMuchTime => message!(RefusalTooMuchTime),
            Self::TooManyActions => message!(RefusalTooManyActions),
            _ => message!(RefusalOther),
        }
    }
}

impl Words for DealError {
    fn message(&self) -> Message {
        match self {
            Self::Mode => message!(DealMode),
            Self::Suits(Mode::Classic) => message!(DealClassicSuits),
            Self::Suits(Mode::Timed) => message!(DealTimedSuits),
            Self::Seed => message!(DealSeed),
            _ => message!(DealOther),
        }
    }
}

impl Words for Objection {
    fn message(&self) -> Message {
        match self {
            Self::NotStarted => message!(RefereeNotStarted),
            Self::Paused => message!(RefereePaused),
            Self::NoPauseLeft => message!(RefereeNoPauseLeft),
            Self::Overtaken => message!(RefereeOvertaken),
            Self::TooLong => message!(RefereeTooLong),
            Self::Over => message!(RefereeOver),
            _ => message!(RefereeIllegal),
        }
    }
}
