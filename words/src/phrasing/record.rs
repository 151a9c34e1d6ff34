use super::nouns::Suits;
use crate::record::{Day, Message, Result};
use crate::{Phrase, Words, say};

impl Words for Message {
    fn phrase(&self) -> Phrase {
        match self {
            Self::YourRecord => say!(RecordYourRecord),
            Self::Streaks { current, best } => say!(RecordStreaks, current, best),
            Self::Results(day) if *day == Day::default() => say!(RecordNothingPlayed),
            Self::Results(day) => day.phrase(),
            Self::Shared { date, day: results, streak: 0 | 1, link } => say!(RecordShared, date, results, link),
            Self::Shared { date, day: results, streak, link } => {
                say!(RecordSharedWithStreak, date, results, streak, link)
            }
            Self::Share => say!(RecordShare),
            Self::DealWon => say!(RecordDealWon),
            Self::DealBegun => say!(RecordDealBegun),
            Self::PuzzlesSolved => say!(RecordPuzzlesSolved),
            Self::DayWon => say!(RecordDayWon),
            Self::DayPuzzled => say!(RecordDayPuzzled),
            Self::Legend => say!(RecordLegend),
            Self::Month(month, marked, all) => say!(RecordMonth, all, month, marked),
            Self::HowToEarnATrophy => say!(RecordHowToEarnATrophy),
            Self::GoldTrophy(month) => say!(RecordGoldTrophy, month),
            Self::SilverTrophy(month) => say!(RecordSilverTrophy, month),
        }
    }
}

/// A line for each deal, and one for the puzzles.
impl Words for Day {
    fn phrase(&self) -> Phrase {
        let puzzles = self.has_puzzles.then(|| say!(RecordPuzzles).words());
        self.deals.iter().map(Words::words).chain(puzzles).collect::<Vec<_>>().join("\n").phrase()
    }
}

impl Words for Result {
    fn phrase(&self) -> Phrase {
        let (suits, attempts) = (Suits(self.suits), self.attempts.max(1));
        let help = match (self.is_assisted, self.is_coached) {
            (true, _) => "assisted",
            (_, true) => "coached",
            _ => "none",
        };
        match self.moves_to_win {
            Some(moves) => say!(RecordWon, suits, moves, attempts, help),
            None => say!(RecordNotWon, suits, attempts, help),
        }
    }
}
