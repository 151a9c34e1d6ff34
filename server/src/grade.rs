use std::fmt;

use anyhow::Result;
use engine::{Game, Grade};
use serde::Serialize;

use crate::batch::{Batch, rounded};

#[derive(Serialize)]
struct Report {
    grade: Grade,
    fair_wins: f64,
}

pub fn run(batch: &Batch) -> Result<()> {
    batch.run(Game::from_record, |game| {
        let grading = solver::grade(game.deal());
        Report { grade: grading.grade, fair_wins: rounded(grading.fair_wins) }
    })
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}, won by {:.0}% of fair players", self.grade, 100.0 * self.fair_wins)
    }
}
