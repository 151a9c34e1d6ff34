use engine::Flaw;

use crate::review::Message;
use crate::{Phrase, Words, say};

impl Words for Message {
    fn phrase(&self) -> Phrase {
        match *self {
            Self::Graph => say!(ReviewGraph),
            Self::Point(0, chance) => say!(ReviewAtStart, chance),
            Self::Point(moves, chance) => say!(ReviewPoint, moves, chance),
            Self::AfterDeal(deal, chance) => say!(ReviewAfterDeal, deal, chance),
            Self::AtTheEnd(chance) => say!(ReviewAtTheEnd, chance),

            Self::WorkingOutChances => say!(ReviewWorkingOutChances),
            Self::Checking(done, all) => say!(ReviewChecking, done, all),
            Self::Cancelled => say!(ReviewCancelled),
            Self::Unavailable => say!(ReviewUnavailable),
            Self::TooLong(most) => say!(ReviewTooLong, most),

            Self::Began(chance) => say!(ReviewBegan, chance),
            Self::Luck(0) => say!(ReviewNoLuck),
            Self::Luck(points @ 1..) => say!(ReviewGoodLuck, points),
            Self::Luck(luck) => say!(ReviewBadLuck, points = -luck),
            Self::PlayCost(points) => say!(ReviewPlayCost, points),
            Self::PlayCostTheRest => say!(ReviewPlayCostTheRest),
            Self::NoCost => say!(ReviewNoCost),
            Self::Mistakes(0) => say!(ReviewNoMistake),
            Self::Mistakes(1) => say!(ReviewOneMistake),
            Self::Mistakes(_) => say!(ReviewMistakes),
            Self::EndedWithAChance(chance) => say!(ReviewEndedWithAChance, chance),

            Self::Mistake(number, action, (before, after)) => say!(ReviewMistake, number, action, before, after),
            Self::Flaw(flaw) => flaw.phrase(),
            Self::BetterPlan(number) => say!(ReviewBetterPlan, number),
        }
    }
}

impl Words for Flaw {
    fn phrase(&self) -> Phrase {
        match self {
            Self::DealtTooSoon => say!(ReviewFlawDealtTooSoon),
            Self::MissedSequence => say!(ReviewFlawMissedSequence),
            Self::SpentEmptyColumn => say!(ReviewFlawSpentEmptyColumn),
            Self::MissedEmptyColumn => say!(ReviewFlawMissedEmptyColumn),
            Self::MissedCard => say!(ReviewFlawMissedCard),
            Self::MissedSuit => say!(ReviewFlawMissedSuit),
            _ => say!(ReviewFlawOther),
        }
    }
}
