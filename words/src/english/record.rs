use super::grammar::count;
use super::nouns::suits;
use crate::Words;
use crate::record::{Day, Message, Result};

impl Words for Message {
    fn words(&self) -> String {
        let days = |days: &usize| count(*days, "day", "days");
        let fixed = match self {
            Self::YourRecord => "Your record",
            Self::Streaks { current, best } => return format!("Streak: {}. Best: {}.", days(current), days(best)),
            Self::Results(day) if *day == Day::default() => "You haven't played this day's deals yet.",
            Self::Results(day) => return day.words(),
            Self::Shared { date, day, streak, link } => {
                let streak = if *streak > 1 { format!("\nStreak: {}", days(streak)) } else { String::new() };
                return format!("Spider daily, {date}\n{}{streak}\n{link}", day.words());
            }
            Self::Share => "Share result",
            Self::DealWon => "★ Won",
            Self::DealBegun => "Begun",
            Self::PuzzlesSolved => "◆ Solved, which keeps your streak.",
            Self::DayWon => ", won",
            Self::DayPuzzled => ", puzzles solved",
            Self::Legend => "★ a deal won · ◆ the puzzles solved",
            Self::Month(month, marked, all) => return format!("{month}: {marked} of {}", days(all)),
            Self::HowToEarnATrophy => {
                "Mark every day for a silver trophy, or win every day for gold. Past deals count."
            }
            Self::GoldTrophy(month) => return format!("Gold, {month}"),
            Self::SilverTrophy(month) => return format!("Silver, {month}"),
        };
        fixed.to_owned()
    }
}

impl Words for Day {
    fn words(&self) -> String {
        let puzzles = self.has_puzzles.then(|| "Puzzles: ◆ solved".to_owned());
        self.deals.iter().map(Words::words).chain(puzzles).collect::<Vec<_>>().join("\n")
    }
}

impl Words for Result {
    fn words(&self) -> String {
        let outcome = match self.moves_to_win {
            Some(moves) => format!("★ won in {}", count(moves, "move", "moves")),
            None => "not won yet".to_owned(),
        };
        let attempts = if self.attempts > 1 { format!(", {} attempts", self.attempts) } else { String::new() };
        let help = match (self.is_assisted, self.is_coached) {
            (true, _) => ", assisted",
            (_, true) => ", coached",
            _ => "",
        };
        format!("{}: {outcome}{attempts}{help}", suits(self.suits))
    }
}
