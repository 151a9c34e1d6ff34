use super::joining::sentence;
use super::nouns::{Rank, Suits};
use crate::solving::{Message, Place};
use crate::{Phrase, Words, say};

impl Words for Message {
    fn phrase(&self) -> Phrase {
        match *self {
            Self::Title => say!(SolvingTitle),
            Self::About => say!(SolvingAbout),
            Self::NeedsScripts => say!(SolvingNeedsScripts),
            Self::Table => say!(SolvingTable),
            Self::Stock => say!(SolvingStock),
            Self::Keypad => say!(SolvingKeypad),
            Self::Keys => say!(SolvingKeys),
            Self::Setup => say!(SolvingSetup),
            Self::NewDeal => say!(SolvingNewDeal),
            Self::UnderWay => say!(SolvingUnderWay),
            Self::BringBack => say!(SolvingBringBack),
            Self::Suits(suits) => Suits(suits).phrase(),
            Self::DealsLeft => say!(SolvingDealsLeft),
            Self::Number(number) => number.phrase(),
            Self::Paste => say!(SolvingPaste),
            Self::PastingIsHelp => say!(SolvingPastingIsHelp),
            Self::AboutPasting => say!(SolvingAboutPasting),
            Self::OpenPasted => say!(SolvingOpenPasted),

            Self::Place(place, Some(card)) => say!(SolvingPlace, place, card),
            Self::Place(place, None) => say!(SolvingPlaceUnknown, place),
            Self::AddTo(column) => say!(SolvingAddTo, column = column + 1),
            Self::EmptyColumn(column) => say!(SolvingEmptyColumn, column = column + 1),
            Self::Suit(suit) => say!(SolvingSuit, suit),
            Self::Rank(rank) => Rank(rank).phrase(),
            Self::FaceDown => say!(SolvingFaceDown),
            Self::RunOn => say!(SolvingRunOn),
            Self::NextColumn => say!(SolvingNextColumn),
            Self::Erase => say!(SolvingErase),
            Self::Start => say!(SolvingStart),

            Self::HowManySuits => say!(SolvingHowManySuits),
            Self::WhichCard(place) => say!(SolvingWhichCard, place),
            Self::WhichNext(column) => say!(SolvingWhichNext, column = column + 1),
            Self::WhichSuit(rank) => say!(SolvingWhichSuit, rank = Rank(rank)),
            Self::WhichAreFinished(1) => say!(SolvingWhichIsFinished),
            Self::WhichAreFinished(left) => say!(SolvingWhichAreFinished, left),
            Self::CanStart => say!(SolvingCanStart),
            Self::AllEntered => say!(SolvingAllEntered),
            Self::MoveNoLongerFits(number) => say!(SolvingMoveNoLongerFits, number),
            Self::UsedUp => say!(SolvingUsedUp),
            Self::Problem(ref cause) => sentence(cause),

            Self::TurnedUp(column) => say!(SolvingTurnedUp, column = column + 1),
            Self::Thinking => say!(SolvingThinking),
            Self::Step(action) => say!(SolvingStep, action),
            Self::Why(why) => say!(SolvingWhy, why),
            Self::Chance(percent) => say!(SolvingChance, percent),
            Self::Unknown(cards) => say!(SolvingUnknown, cards),
            Self::UncoverNext(Some(column)) => say!(SolvingUncoverColumn, column = column + 1),
            Self::UncoverNext(None) => say!(SolvingUncoverStock),
            Self::MovesToWin(moves) => say!(SolvingMovesToWin, moves),
            Self::UndoSome(moves) => say!(SolvingUndoSome, moves),
            Self::UndoAll(moves) => say!(SolvingUndoAll, moves),
            Self::MoveWhere => say!(SolvingMoveWhere),
            Self::Refused(refusal) => sentence(&refusal),
            Self::Won => say!(SolvingWon),
            Self::Lost => say!(SolvingLost),
            Self::NoWayFound => say!(SolvingNoWayFound),
            Self::Unavailable => say!(SolvingUnavailable),
            Self::Done => say!(SolvingDone),
            Self::Back => say!(SolvingBack),
            Self::WrongCard => say!(SolvingWrongCard),
            Self::TryAgain => say!(SolvingTryAgain),
            Self::DealInstead => say!(SolvingDealInstead),
            Self::Restart => say!(SolvingRestart),
            Self::Uncover => say!(SolvingUncover),
            Self::EditCards => say!(SolvingEditCards),
            Self::AboutOwnMoves => say!(SolvingAboutOwnMoves),
        }
    }
}

impl Words for Place {
    fn phrase(&self) -> Phrase {
        match *self {
            Self::FaceUp(column) => say!(SolvingPlaceFaceUp, column = column + 1),
            Self::InColumn(column, row) => say!(SolvingPlaceInColumn, column = column + 1, card = row + 1),
            Self::InStock(deal, column) => say!(SolvingPlaceInStock, deal = deal + 1, card = column + 1),
        }
    }
}
