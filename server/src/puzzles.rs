use std::num::NonZeroUsize;

use anyhow::Result;
use engine::Goal;
use serde::Serialize;
use words::Words;

use crate::batch::{in_order, written};

#[derive(clap::Args)]
pub struct Options {
    /// The first puzzle's number, as in /puzzles?number=
    #[arg(long, default_value_t = 0)]
    first: u32,
    /// How many puzzles
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: u32,
    /// How many to work on at once [default: one for each core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
    /// Print a JSON object for each puzzle
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    number: u32,
    goal: Goal,
    solution: String,
    record: String,
}

pub fn run(options: &Options) -> Result<()> {
    let numbers: Vec<_> = (options.first..=u32::MAX).take(options.count as usize).collect();
    let generate = |&number: &u32| {
        let puzzle = solver::puzzle(number);
        Report { number, goal: puzzle.goal, solution: written(&puzzle.solution), record: puzzle.game.to_record() }
    };
    in_order(&numbers, options.threads, generate, |_, report| {
        let Report { number, goal, solution, record } = &report;
        match options.json {
            true => Ok(serde_json::to_string(&report)?),
            false => Ok(format!("# Puzzle {number}. {}\n# Solution: {solution}\n{record}", goal.words())),
        }
    })
}
