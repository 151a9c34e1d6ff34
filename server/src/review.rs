use std::fmt;

use anyhow::Result;
use engine::{Action, Flaw, Game};
use serde::Serialize;
use words::Words;

use crate::batch::{Batch, rounded, written};

#[derive(Serialize)]
struct Report {
    chances: Vec<f64>,
    before_cards: Vec<f64>,
    luck: f64,
    cost: f64,
    share_lost: f64,
    mistakes: Vec<Mistake>,
}

#[derive(Serialize)]
struct Mistake {
    r#move: u32,
    played: Action,
    cost: f64,
    kind: Flaw,
    reason: String,
    better: String,
}

pub fn run(batch: &Batch) -> Result<()> {
    batch.run(Game::from_record, review)
}

fn review(game: &Game) -> Report {
    let (course, line) = (solver::course(game), game.standing_actions());
    let mistake = |found: solver::Mistake| Mistake {
        r#move: found.number,
        played: line[found.number as usize - 1],
        cost: rounded(found.cost),
        kind: found.flaw,
        reason: found.flaw.words(),
        better: written(&found.better),
    };
    Report {
        mistakes: solver::mistakes(game, &course).into_iter().map(mistake).collect(),
        luck: rounded(course.luck),
        cost: rounded(course.cost),
        share_lost: rounded(course.share_lost()),
        chances: course.chances.into_iter().map(rounded).collect(),
        before_cards: course.before_cards.into_iter().map(rounded).collect(),
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let moves = self.chances.len() - 1;
        let [first, last, cost] = [self.chances[0], self.chances[moves], self.cost].map(points);
        write!(f, "the chance went from {first}% to {last}% by move {moves}; ")?;
        write!(f, "the play cost {cost} points, and the cards gave {:+}", last - first + cost)?;
        for Mistake { r#move, played, cost, reason, better, .. } in &self.mistakes {
            write!(f, "\n  Move {move}, {played}, cost {} points. {reason} Better: {better}", points(*cost))?;
        }
        if self.mistakes.is_empty() { f.write_str("\n  No clear mistake.") } else { Ok(()) }
    }
}

fn points(share: f64) -> i32 {
    (100.0 * share).round() as i32
}
