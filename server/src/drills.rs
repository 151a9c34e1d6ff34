use std::fmt;

use anyhow::Result;
use engine::{Aim, Flaw, Game};
use serde::Serialize;
use words::{Words, drill_goal};

use crate::batch::{Batch, written};

#[derive(Serialize)]
struct Report {
    drills: Vec<Drill>,
}

#[derive(Serialize)]
struct Drill {
    r#move: u32,
    kind: Flaw,
    goal: String,
    /// The game just before the move.
    record: String,
    solution: String,
}

pub fn run(batch: &Batch) -> Result<()> {
    batch.run(Game::from_record, drills)
}

fn drills(game: &Game) -> Report {
    let drill = |mistake: solver::Mistake| {
        let earlier = &game.standing_actions()[..mistake.number as usize - 1];
        let start = Game::replay(game.deal().clone(), earlier).expect("standing moves are legal");
        Drill {
            r#move: mistake.number,
            kind: mistake.flaw,
            goal: drill_goal(Aim::of(start.view(), &mistake.better).expect("a solution is legal")).words(),
            record: start.to_record(),
            solution: written(&mistake.better),
        }
    };
    Report { drills: solver::mistakes(game, &solver::course(game)).into_iter().map(drill).collect() }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.drills.len() {
            0 => f.write_str("no clear mistake, so no drill")?,
            1 => f.write_str("1 drill")?,
            count => write!(f, "{count} drills")?,
        }
        for Drill { r#move, goal, record, solution, .. } in &self.drills {
            write!(f, "\n\n# In place of move {move}. {goal}\n# Solution: {solution}\n{}", record.trim_end())?;
        }
        Ok(())
    }
}
