//! How a player has done at the daily deals and puzzles. A day is counted from 1970, by the player's own date.

use std::collections::HashMap;
use std::ops::Range;
use words::{Message, Suits, Words, message, tr};

use engine::{Help, Mode, Origin, Outcome, Summary};
use protocol::daily::DailyDeal;

use crate::io::DAY_MS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// All of the day's puzzles were solved on that day.
    Puzzles,
    /// One of its deals has been won, at any time.
    Won,
}

/// How a day went. It gives nothing of the deals or the puzzles away.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Day {
    /// For each suit count that was played, the best try and how many there were.
    pub deals: Vec<(Summary, usize)>,
    pub has_puzzles: bool,
}

/// A line for each deal, and one for the puzzles.
impl Words for Day {
    fn message(&self) -> Message {
        let line = |(best, attempts): &(Summary, usize)| {
            let suits = Suits(best.variant.suits());
            let help = match (best.help, best.is_coached) {
                (Help::Unaided, false) => "none",
                (Help::Unaided, true) => "coached",
                _ => "assisted",
            };
            match best.outcome {
                Outcome::Won => tr!(RecordWon, suits, moves = best.moves, attempts, help),
                _ => tr!(RecordNotWon, suits, attempts, help),
            }
        };
        let lines: Vec<_> = self.deals.iter().map(line).chain(self.has_puzzles.then(|| tr!(RecordPuzzles))).collect();
        if lines.is_empty() { message!(RecordNothingPlayed) } else { lines.join("\n").message() }
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Record {
    /// The attempts at daily deals, each with its day.
    attempts: Vec<(u32, Summary)>,
    puzzle_days: Vec<u32>,
}

impl Record {
    pub fn new(deals: &[DailyDeal], summaries: &[Summary], puzzle_days: Vec<u32>) -> Self {
        let is_played = |game: &&Summary| {
            game.variant.mode() == Mode::Classic && game.origin != Origin::Pasted && game.outcome != Outcome::Unplayed
        };
        let days: HashMap<_, _> = deals.iter().map(|&(day, suits, seed)| ((suits, Some(seed)), day)).collect();
        let with_day = |game: &Summary| Some((*days.get(&(game.variant.suits(), game.seed))?, *game));
        Self { attempts: summaries.iter().filter(is_played).filter_map(with_day).collect(), puzzle_days }
    }

    pub fn mark(&self, day: u32) -> Option<Mark> {
        let is_won = self.wins().any(|win| win.0 == day);
        is_won.then_some(Mark::Won).or(self.puzzle_days.contains(&day).then_some(Mark::Puzzles))
    }

    /// How many of a month's days have a mark, and the least of their marks, which is its trophy.
    pub fn month(&self, days: Range<u32>) -> (usize, Option<Mark>) {
        let marks: Vec<_> = days.map(|day| self.mark(day)).collect();
        (marks.iter().flatten().count(), marks.into_iter().min().flatten())
    }

    /// The current and the longest run of days that were kept. Today can't break it yet.
    pub fn streaks(&self, today: u32) -> (usize, usize) {
        let won = self.wins().filter(|(day, game)| self.is_in_time(*day, game)).map(|win| win.0);
        let days: Vec<_> = won.chain(self.puzzle_days.iter().copied()).collect();
        let ending_on = |last: u32| (0..=last).rev().take_while(|day| days.contains(day)).count();
        let ends = days.iter().filter(|&day| !days.contains(&(day + 1)));
        (ending_on(today).max(ending_on(today.saturating_sub(1))), ends.map(|&day| ending_on(day)).max().unwrap_or(0))
    }

    pub fn day(&self, day: u32) -> Day {
        let line = |&suits: &u8| {
            let (_, best) = self
                .tries(day, suits)
                .max_by_key(|(_, game)| (game.outcome == Outcome::Won, game.counts(), game.score))?;
            Some((*best, self.tries(day, suits).count()))
        };
        let deals = Mode::Classic.suit_counts().iter().filter_map(line).collect();
        Day { deals, has_puzzles: self.puzzle_days.contains(&day) }
    }

    /// Whether its first move was on its day. A win that was stored without that date goes by what was stored then.
    fn is_in_time(&self, day: u32, win: &Summary) -> bool {
        let was_begun_in_time = || self.tries(day, win.variant.suits()).any(|(_, game)| game.is_of_the_day);
        win.first_move_day
            .map_or_else(|| win.at / DAY_MS <= u64::from(day) || was_begun_in_time(), |begun| begun == day)
    }

    fn tries(&self, day: u32, suits: u8) -> impl Iterator<Item = &(u32, Summary)> {
        self.attempts.iter().filter(move |(of, game)| (*of, game.variant.suits()) == (day, suits))
    }

    fn wins(&self) -> impl Iterator<Item = &(u32, Summary)> {
        self.attempts.iter().filter(|(_, game)| game.outcome == Outcome::Won && game.counts())
    }
}

#[cfg(test)]
mod tests {

    use super::*;

    /// A win of the deal of `day`, whose seed is that number too.
    fn win(day: u32, won_on: u64, help: &str) -> Summary {
        let at = won_on * DAY_MS;
        let stored = format!(r#"["{day:016x}","classic",1,{day},null,"daily","{help}","won",{at},{at},1190,110,0,0]"#);
        serde_json::from_str(&stored).unwrap()
    }

    fn record(wins: &[Summary], puzzle_days: &[u32]) -> Record {
        Record::new(&(1..=9).map(|day| (day, 1, day)).collect::<Vec<_>>(), wins, puzzle_days.to_vec())
    }

    #[test]
    fn a_streak_takes_unaided_wins_on_their_own_day() {
        let mut wins = vec![win(4, 4, "assisted"), win(6, 8, "unaided")];
        wins.extend([1, 2, 3, 7, 8].map(|day| win(day, day.into(), "unaided")));
        let record = record(&wins, &[]);
        assert_eq!([8, 9, 10].map(|today| record.streaks(today)), [(2, 3), (2, 3), (0, 3)]);
        assert_eq!([4, 6].map(|day| record.mark(day)), [None, Some(Mark::Won)]);
        assert_eq!(record.day(4).words(), "1 suit: ★ won in 110 moves, assisted");
    }

    #[test]
    fn puzzles_keep_a_streak_and_so_does_a_late_win_of_a_deal_begun_in_time() {
        let mut late = win(2, 7, "unaided");
        late.is_of_the_day = true;
        let record = record(&[win(1, 1, "unaided"), late, win(4, 9, "unaided")], &[1, 3]);
        assert_eq!(record.streaks(4), (3, 3));
        let trophies = [1..3, 1..5, 1..6].map(|month| record.month(month));
        assert_eq!(trophies, [(2, Some(Mark::Won)), (4, Some(Mark::Puzzles)), (4, None)]);
    }
}
