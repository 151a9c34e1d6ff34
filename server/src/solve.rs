use std::fmt;
use std::time::{Duration, Instant};

use anyhow::Result;
use engine::Game;
use serde::Serialize;
use solver::Verdict;

use crate::batch::{Batch, written};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    batch: Batch,
    /// The time allowed for each record
    #[arg(long, default_value = "10", value_parser = seconds)]
    seconds: Duration,
    /// Spend the whole time on a shorter win
    #[arg(long)]
    shorten: bool,
    /// Also stop after this many positions, which gives the same answer on every machine
    #[arg(long)]
    positions: Option<u64>,
}

#[derive(Serialize)]
struct Report {
    verdict: &'static str,
    moves: String,
    millis: f64,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 10 or 0.5")
}

pub fn run(options: &Options) -> Result<()> {
    options.batch.run(Game::from_record, |game| solve(game, options))
}

fn solve(game: &Game, options: &Options) -> Report {
    let began = Instant::now();
    let (budget, stop) = (options.positions.unwrap_or(u64::MAX), || began.elapsed() >= options.seconds);
    let verdict = match options.shorten {
        true => solver::shorten(game, budget, &stop),
        false => solver::solve_on_threads(game, budget, &stop, options.batch.threads_per_record()),
    };
    let (verdict, actions) = match verdict {
        Verdict::Won(actions) => ("won", actions),
        Verdict::Lost => ("lost", Vec::new()),
        Verdict::Unknown => ("unknown", Vec::new()),
    };
    Report { verdict, moves: written(&actions), millis: began.elapsed().as_micros() as f64 / 1000.0 }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { verdict, moves, millis } = self;
        write!(f, "{verdict} in {millis:.1} ms")?;
        if moves.is_empty() { Ok(()) } else { write!(f, ", {} moves: {moves}", moves.split(' ').count()) }
    }
}
