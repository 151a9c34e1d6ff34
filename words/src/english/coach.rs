//! The coach's reasons. Each is a phrase whose subject is the action: "[this move] turns up a card".

use engine::{Merit, Purpose, Rationale};

use crate::Words;

/// For a reason that the engine has gained and the catalogue has not.
const UNWORDED: &str = "looks best";

impl Words for Rationale {
    fn words(&self) -> String {
        match *self {
            Self::Wins => "wins the game".to_owned(),
            Self::Move { merit, also: None, purpose } => leading_to(does(merit), purpose),
            Self::Move { merit, also: Some(also), purpose } => {
                leading_to(format!("{} and {}", does(merit), does(also)), purpose)
            }
            Self::Deals => "deals new cards, as no move looks better".to_owned(),
            Self::DrawsToFit => "deals a pile whose showing card fits where it lands".to_owned(),
            Self::DrawsInSuit => "deals a pile whose showing card builds in suit".to_owned(),
            _ => UNWORDED.to_owned(),
        }
    }
}

fn does(merit: Merit) -> String {
    match merit {
        Merit::FinishesSequence => "finishes a sequence",
        Merit::TurnsUpCard => "turns up a card",
        Merit::EmptiesColumn => "empties a column",
        Merit::BuildsInSuit => "builds in suit",
        Merit::UsesFreeColumn => "uses the free column",
        Merit::KeepsEmptyColumn => "keeps your empty column",
        Merit::FillsEmptyColumn => "fills an empty column",
        Merit::Uncovers(1) => "uncovers an ace",
        Merit::Uncovers(8) => "uncovers an 8",
        Merit::Uncovers(11) => "uncovers a jack",
        Merit::Uncovers(12) => "uncovers a queen",
        Merit::Uncovers(13) => "uncovers a king",
        Merit::Uncovers(rank) => return format!("uncovers a {rank}"),
        Merit::MovesRunAside => "moves a run aside",
        _ => UNWORDED,
    }
    .to_owned()
}

fn leading_to(does: String, purpose: Option<Purpose>) -> String {
    match purpose {
        Some(Purpose::Win) => format!("{does}, on the way to winning"),
        Some(Purpose::FinishSequence) => format!("{does}, on the way to finishing a sequence"),
        Some(Purpose::TurnUpCard) => format!("{does}, on the way to turning up a card"),
        Some(Purpose::PrepareDeal) => format!("{does} before the next deal"),
        Some(Purpose::EmptyColumn) => format!("{does}, on the way to emptying a column"),
        Some(Purpose::Tidy) => format!("{does} to tidy the table"),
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
