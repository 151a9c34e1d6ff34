//! How a player has done at the daily deals.

use engine::{Help, Mode, Origin, Outcome, Summary};
use words::record::Result;

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// A day, a suit count and a seed.
pub type DailyDeal = (u32, u8, u32);

/// The attempts at daily deals, each with its day.
#[derive(Clone, Default, PartialEq)]
pub struct Record(Vec<(u32, Summary)>);

impl Record {
    pub fn new(deals: &[DailyDeal], summaries: &[Summary]) -> Self {
        let is_played = |game: &&Summary| {
            game.variant.mode() == Mode::Classic && game.origin != Origin::Pasted && game.outcome != Outcome::Unplayed
        };
        let with_day = |game: &Summary| {
            let deal = deals.iter().find(|deal| Some(deal.2) == game.seed && deal.1 == game.variant.suits());
            Some((deal?.0, *game))
        };
        Self(summaries.iter().filter(is_played).filter_map(with_day).collect())
    }

    pub fn won_days(&self) -> impl Iterator<Item = u32> {
        self.wins().map(|win| win.0)
    }

    /// The current and the longest run of days on which one of that day's deals was won. Today can't break it yet.
    pub fn streaks(&self, today: u32) -> (usize, usize) {
        let days: Vec<_> =
            self.wins().filter(|(day, game)| game.at / DAY_MS <= u64::from(*day)).map(|win| win.0).collect();
        let ending_on = |last: u32| (0..=last).rev().take_while(|day| days.contains(day)).count();
        let ends = days.iter().filter(|&day| !days.contains(&(day + 1)));
        (ending_on(today).max(ending_on(today.saturating_sub(1))), ends.map(|&day| ending_on(day)).max().unwrap_or(0))
    }

    /// One for each suit count played on a day.
    pub fn results(&self, day: u32) -> Vec<Result> {
        let line = |&suits: &u8| {
            let tries = || self.0.iter().filter(move |(of, game)| (*of, game.variant.suits()) == (day, suits));
            let (_, best) =
                tries().max_by_key(|(_, game)| (game.outcome == Outcome::Won, game.counts(), game.score))?;
            let win = (best.outcome == Outcome::Won).then_some((best.moves, best.score));
            Some(Result {
                suits,
                win,
                attempts: tries().count(),
                is_assisted: best.help != Help::Unaided,
                is_coached: best.is_coached,
            })
        };
        Mode::Classic.suit_counts().iter().filter_map(line).collect()
    }

    fn wins(&self) -> impl Iterator<Item = &(u32, Summary)> {
        self.0.iter().filter(|(_, game)| game.outcome == Outcome::Won && game.counts())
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

    #[test]
    fn a_streak_takes_unaided_wins_on_their_own_day() {
        let deals: Vec<_> = (1..=9).map(|day| (day, 1, day)).collect();
        let mut wins = vec![win(4, 4, "assisted"), win(6, 8, "unaided")];
        wins.extend([1, 2, 3, 7, 8].map(|day| win(day, day.into(), "unaided")));
        let record = Record::new(&deals, &wins);
        assert_eq!([8, 9, 10].map(|today| record.streaks(today)), [(2, 3), (2, 3), (0, 3)]);
        assert!(record.won_days().any(|day| day == 6));
        assert_eq!(
            record.results(4).iter().map(words::Words::words).collect::<Vec<_>>(),
            ["1 suit: ★ won in 110 moves, score 1190 (1 attempt, assisted)"]
        );
    }
}
