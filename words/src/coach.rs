//! Why the coach, a hint or a review says what it does.

use engine::{Aim, Flaw, Gain, Goal, Merit, Purpose, Rationale, Reason};

use crate::{Message, Words, message};

impl Words for Rationale {
    fn message(&self) -> Message {
        match *self {
            Self::Wins => message!(CoachWins),
            Self::Move { merit, also, purpose } => leading_to(
                also.map_or(merit.message(), |also| message!(CoachBoth, first = merit, second = also)),
                purpose,
            ),
            Self::Deals => message!(CoachDeals),
            Self::DrawsToFit => message!(CoachDrawsToFit),
            Self::DrawsInSuit => message!(CoachDrawsInSuit),
            _ => message!(CoachLooksBest),
        }
    }
}

impl Words for Merit {
    fn message(&self) -> Message {
        match *self {
            Self::FinishesSequence => message!(CoachFinishesSequence),
            Self::TurnsUpCard => message!(CoachTurnsUpCard),
            Self::EmptiesColumn => message!(CoachEmptiesColumn),
            Self::BuildsInSuit => message!(CoachBuildsInSuit),
            Self::UsesFreeColumn => message!(CoachUsesFreeColumn),
            Self::KeepsEmptyColumn => message!(CoachKeepsEmptyColumn),
            Self::FillsEmptyColumn => message!(CoachFillsEmptyColumn),
            Self::Uncovers(rank) => message!(CoachUncovers, rank),
            Self::MovesRunAside => message!(CoachMovesRunAside),
            _ => message!(CoachLooksBest),
        }
    }
}

fn leading_to(does: Message, purpose: Option<Purpose>) -> Message {
    match purpose {
        Some(Purpose::Win) => message!(CoachToWin, does),
        Some(Purpose::FinishSequence) => message!(CoachToFinishSequence, does),
        Some(Purpose::TurnUpCard) => message!(CoachToTurnUpCard, does),
        Some(Purpose::PrepareDeal) => message!(CoachToPrepareDeal, does),
        Some(Purpose::EmptyColumn) => message!(CoachToEmptyColumn, does),
        Some(Purpose::Tidy) => message!(CoachToTidy, does),
        _ => does,
    }
}

impl Words for Aim {
    fn message(&self) -> Message {
        match self.moves {
            0 => message!(CoachDealNow),
            moves => message!(CoachAim, moves, gains = gains(*self)),
        }
    }
}

/// What a drill asks for, given the aim of its solution.
pub fn drill_goal(aim: Aim) -> Message {
    message!(DrillGoal, gains = gains(aim))
}

fn gains(Aim { gain, also, .. }: Aim) -> Message {
    also.map_or(gain.message(), |also| message!(CoachGains, first = gain, second = also))
}

impl Words for Gain {
    fn message(&self) -> Message {
        match self {
            Self::Win => message!(CoachGainWin),
            Self::FinishSequence => message!(CoachGainSequence),
            Self::TurnUpCard => message!(CoachGainCard),
            Self::EmptyColumn => message!(CoachGainEmptyColumn),
            Self::KeepEmptyColumn => message!(CoachGainKeepEmptyColumn),
            Self::BuildInSuit => message!(CoachGainSuit),
            Self::Deal => message!(CoachGainDeal),
            _ => message!(CoachGainTidy),
        }
    }
}

/// The name of a kind of mistake, and the habit that avoids it.
pub fn kind_and_habit(flaw: Flaw) -> [Message; 2] {
    match flaw {
        Flaw::DealtTooSoon => [message!(ReviewKindDealtTooSoon), message!(ReviewHabitDealtTooSoon)],
        Flaw::MissedSequence => [message!(ReviewKindMissedSequence), message!(ReviewHabitMissedSequence)],
        Flaw::SpentEmptyColumn => [message!(ReviewKindSpentEmptyColumn), message!(ReviewHabitSpentEmptyColumn)],
        Flaw::MissedEmptyColumn => [message!(ReviewKindMissedEmptyColumn), message!(ReviewHabitMissedEmptyColumn)],
        Flaw::MissedCard => [message!(ReviewKindMissedCard), message!(ReviewHabitMissedCard)],
        Flaw::MissedSuit => [message!(ReviewKindMissedSuit), message!(ReviewHabitMissedSuit)],
        _ => [message!(ReviewKindOther), message!(ReviewHabitOther)],
    }
}

impl Words for Flaw {
    fn message(&self) -> Message {
        match self {
            Self::DealtTooSoon => message!(ReviewFlawDealtTooSoon),
            Self::MissedSequence => message!(ReviewFlawMissedSequence),
            Self::SpentEmptyColumn => message!(ReviewFlawSpentEmptyColumn),
            Self::MissedEmptyColumn => message!(ReviewFlawMissedEmptyColumn),
            Self::MissedCard => message!(ReviewFlawMissedCard),
            Self::MissedSuit => message!(ReviewFlawMissedSuit),
            _ => message!(ReviewFlawOther),
        }
    }
}

impl Words for Goal {
    fn message(&self) -> Message {
        match self {
            Self::EmptyColumn => message!(PuzzleGoalEmptyColumn),
            Self::FinishSequence => message!(PuzzleGoalFinishSequence),
            _ => message!(PuzzleGoalTurnUp),
        }
    }
}

impl Words for Reason {
    fn message(&self) -> Message {
        match self {
            Self::FinishesSequence => message!(TableWhyFinishesSequence),
            Self::BuildsInSuit => message!(TableWhyBuildsInSuit),
            Self::TurnsUpCard => message!(TableWhyTurnsUpCard),
            Self::EmptiesColumn => message!(TableWhyEmptiesColumn),
            Self::OpensMove => message!(TableWhyOpensMove),
            Self::FillsGap => message!(TableWhyFillsGap),
            _ => message!(TableWhyNewCards),
        }
    }
}

#[cfg(test)]
mod tests {
    use engine::{Deal, Game, Variant};

    use crate::*;

    #[test]
    fn the_catalogue_agrees_with_the_coachs_own_reasons() {
        for (variant, seed) in Variant::all().flat_map(|variant| (1..=3).map(move |seed| (variant, seed))) {
            let mut game = Game::new(Deal::numbered(variant, seed));
            while let Some(advice) = solver::advise(game.view()) {
                assert_eq!(advice.rationale.words(), advice.reason);
                advice.plan.into_iter().for_each(|action| game.play(action).unwrap());
            }
        }
    }
}
