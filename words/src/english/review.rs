use engine::Flaw;

use crate::Words;
use crate::review::Message;

impl Words for Message {
    fn words(&self) -> String {
        let fixed = match *self {
            Self::Graph => "Your chance of winning, move by move",
            Self::Point(0, chance) => return format!("At the start: {chance}%"),
            Self::Point(moves, chance) => return format!("After move {moves}: {chance}%"),
            Self::AfterDeal(deal, chance) => return format!("After deal {deal}: {chance}%."),
            Self::AtTheEnd(chance) => return format!("At the end: {chance}%."),

            Self::WorkingOutChances => "Working out your chances…",
            Self::Checking(done, all) => return format!("Checking the turning points: {done} of {all} done…"),
            Self::Cancelled => "The search for mistakes was stopped.",
            Self::Unavailable => "The coach couldn't be started. Check your connection, and try again.",
            Self::TooLong(most) => return format!("The coach reviews games of up to {most} moves."),

            Self::Began(chance) => return format!("The chance began at {chance}%."),
            Self::Luck(0) => "The cards were neither kind nor cruel.",
            Self::Luck(luck @ 1..) => return format!("Good cards raised it by about {luck}."),
            Self::Luck(luck) => return format!("Bad cards cut it by about {}.", -luck),
            Self::PlayCost(cost) => return format!("Your play cost about {cost}."),
            Self::PlayCostTheRest => "Your play cost the rest.",
            Self::NoCost => "You made no clear mistake.",
            Self::Mistakes(0) => "No one move stands out.",
            Self::Mistakes(1) => "A dot marks the clearest mistake.",
            Self::Mistakes(_) => "Dots mark the clearest mistakes.",
            Self::EndedWithAChance(chance) => return format!("The game stopped with {chance}% still there."),

            Self::Mistake(number, played, (before, after)) => {
                return format!("Move {number} ({}) cut the chance from {before}% to about {after}%.", played.words());
            }
            Self::Flaw(flaw) => return flaw.words(),
            Self::BetterPlan(number) => {
                return format!("The coach's plan in place of move {number}, up to a new card.");
            }
        };
        fixed.to_owned()
    }
}

impl Words for Flaw {
    fn words(&self) -> String {
        let fixed = match self {
            Self::DealtTooSoon => "There was more to do before dealing.",
            Self::MissedSequence => "It let a finished sequence slip.",
            Self::SpentEmptyColumn => "It used up an empty column that you could have kept.",
            Self::MissedEmptyColumn => "It gave up the chance of an empty column.",
            Self::MissedCard => "It shut in a card that you could have turned up.",
            Self::MissedSuit => "You could have built more in suit first.",
            _ => "It leaves a table that the coach wins less often.",
        };
        fixed.to_owned()
    }
}
