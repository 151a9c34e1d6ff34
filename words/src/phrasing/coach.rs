use engine::{Merit, Purpose, Rationale};

use crate::{Phrase, Words, say};

impl Words for Rationale {
    fn phrase(&self) -> Phrase {
        match *self {
            Self::Wins => say!(CoachWins),
            Self::Move { merit, also, purpose } => {
                leading_to(also.map_or(merit.phrase(), |also| say!(CoachBoth, first = merit, second = also)), purpose)
            }
            Self::Deals => say!(CoachDeals),
            Self::DrawsToFit => say!(CoachDrawsToFit),
            Self::DrawsInSuit => say!(CoachDrawsInSuit),
            _ => say!(CoachLooksBest),
        }
    }
}

impl Words for Merit {
    fn phrase(&self) -> Phrase {
        match *self {
            Self::FinishesSequence => say!(CoachFinishesSequence),
            Self::TurnsUpCard => say!(CoachTurnsUpCard),
            Self::EmptiesColumn => say!(CoachEmptiesColumn),
            Self::BuildsInSuit => say!(CoachBuildsInSuit),
            Self::UsesFreeColumn => say!(CoachUsesFreeColumn),
            Self::KeepsEmptyColumn => say!(CoachKeepsEmptyColumn),
            Self::FillsEmptyColumn => say!(CoachFillsEmptyColumn),
            Self::Uncovers(rank) => say!(CoachUncovers, rank),
            Self::MovesRunAside => say!(CoachMovesRunAside),
            _ => say!(CoachLooksBest),
        }
    }
}

fn leading_to(does: Phrase, purpose: Option<Purpose>) -> Phrase {
    match purpose {
        Some(Purpose::Win) => say!(CoachToWin, does),
        Some(Purpose::FinishSequence) => say!(CoachToFinishSequence, does),
        Some(Purpose::TurnUpCard) => say!(CoachToTurnUpCard, does),
        Some(Purpose::PrepareDeal) => say!(CoachToPrepareDeal, does),
        Some(Purpose::EmptyColumn) => say!(CoachToEmptyColumn, does),
        Some(Purpose::Tidy) => say!(CoachToTidy, does),
        _ => does,
    }
}

#[cfg(test)]
mod tests {
    use engine::{Deal, Game, Variant};

    use super::*;

    #[test]
    fn the_catalogue_agrees_with_the_coachs_own_reasons() {
        for (variant, seed) in Variant::all().flat_map(|variant| (1..=3).map(move |seed| (variant, seed))) {
            let mut game = Game::new(Deal::numbered(variant, seed));
            while let Some(advice) = solver::advise(game.view()) {
                assert_eq!(advice.rationale.words(), advice.reason);
                game.play(advice.action).unwrap();
            }
        }
    }
}
