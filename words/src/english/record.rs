use super::grammar::count;
use super::nouns::suits;
use crate::Words;
use crate::record::{Message, Result};

impl Words for Message {
    fn words(&self) -> String {
        let lines = |results: &[Result]| results.iter().map(Words::words).collect::<Vec<_>>().join("\n");
        let days = |days: &usize| count(*days, "day", "days");
        let fixed = match self {
            Self::YourRecord => "Your record",
            Self::Streaks { current, best } => return format!("Streak: {}. Best: {}.", days(current), days(best)),
            Self::Results(results) if results.is_empty() => "You haven't played this day's deals yet.",
            Self::Results(results) => return lines(results),
            Self::Shared { date, results, link } => return format!("Spider daily, {date}\n{}\n{link}", lines(results)),
            Self::Share => "Share result",
            Self::Copied => "Copied. It names no card.",
            Self::CopyIt => "Select your result, and copy it.",
            Self::DayWon => ", won",
        };
        fixed.to_owned()
    }
}

impl Words for Result {
    fn words(&self) -> String {
        let outcome = match self.win {
            Some((moves, score)) => format!("★ won in {}, score {score}", count(moves, "move", "moves")),
            None => "not won yet".to_owned(),
        };
        let help = match (self.is_assisted, self.is_coached) {
            (true, _) => ", assisted",
            (_, true) => ", coached",
            _ => "",
        };
        format!("{}: {outcome} ({}{help})", suits(self.suits), count(self.attempts, "attempt", "attempts"))
    }
}
