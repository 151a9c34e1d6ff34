use std::fmt;

use anyhow::Result;
use engine::{Action, Game};
use protocol::coach::keep_mistake;
use serde::Serialize;
use words::Words;

use crate::batch::{Batch, rounded, written};

#[derive(Serialize)]
struct Report {
    chances: Vec<f64>,
    luck: f64,
    mistakes: Vec<Mistake>,
}

#[derive(Serialize)]
struct Mistake {
    r#move: u32,
    played: Action,
    cost: f64,
    reason: String,
    better: String,
}

pub fn run(batch: &Batch) -> Result<()> {
    batch.run(Game::from_record, review)
}

fn review(game: &Game) -> Report {
    let (course, line) = (solver::course(game), game.standing_actions());
    let mut found = Vec::new();
    for mistake in course.suspects.iter().filter_map(|&number| solver::mistake(game, number)) {
        keep_mistake(&mut found, mistake, |each| (each.number, each.cost));
    }
    let mistake = |found: solver::Mistake| Mistake {
        r#move: found.number,
        played: line[found.number as usize - 1],
        cost: rounded(found.cost),
        reason: found.flaw.words(),
        better: written(&found.better),
    };
    Report {
        chances: course.chances.into_iter().map(rounded).collect(),
        luck: rounded(course.luck),
        mistakes: found.into_iter().map(mistake).collect(),
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let moves = self.chances.len() - 1;
        let [first, last, luck] = [self.chances[0], self.chances[moves], self.luck].map(|share| 100.0 * share);
        write!(f, "the chance went from {first:.0}% to {last:.0}% by move {moves}; the cards gave {luck:+.0} points")?;
        for Mistake { r#move, played, cost, reason, better } in &self.mistakes {
            write!(f, "\n  Move {move}, {played}, cost {:.0} points. {reason} Better: {better}", 100.0 * cost)?;
        }
        if self.mistakes.is_empty() { f.write_str("\n  No clear mistake.") } else { Ok(()) }
    }
}
