//! How the win rate has gone over time.

use engine::{Outcome, Summary};

const MOST_POINTS: usize = 30;
const LEAST_WINDOW: usize = 20;
/// A rate over fewer games leaps about, so a longer history is drawn from here on.
const STEADY: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// How many games had been played by then.
    pub games: usize,
    pub at: u64,
    pub percent: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trend {
    /// Each point is the rate over this many games, or over all so far if there were fewer.
    pub window: usize,
    /// The oldest first. The last is of the latest game.
    pub points: Vec<Point>,
}

impl Trend {
    /// `games` come newest first.
    pub fn of(games: &[Summary]) -> Self {
        let games: Vec<_> = games.iter().rev().filter(|game| game.counts()).collect();
        let step = games.len().div_ceil(MOST_POINTS).max(1);
        let window = step.max(LEAST_WINDOW);
        let point = |end: usize| {
            let latest = &games[end.saturating_sub(window)..end];
            let won = latest.iter().filter(|game| game.outcome == Outcome::Won).count();
            Point { games: end, at: games[end - 1].at, percent: ((won * 100 + latest.len() / 2) / latest.len()) as u32 }
        };
        let first = (games.len() / 2).clamp(1, STEADY);
        let mut points: Vec<_> = (first..=games.len()).rev().step_by(step).map(point).collect();
        points.reverse();
        Self { window, points }
    }
}
