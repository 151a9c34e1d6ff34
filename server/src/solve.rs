use std::collections::BTreeMap;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use engine::Game;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use solver::Verdict;

use crate::record_file;

#[derive(clap::Args)]
pub struct Options {
    /// The records; - is standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The time allowed for each record
    #[arg(long, default_value = "10", value_parser = seconds)]
    seconds: Duration,
    /// How many records to solve at once [default: one for each core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
    /// Spend the whole time on a shorter win
    #[arg(long)]
    shorten: bool,
    /// Also stop after this many positions, which gives the same answer on every machine
    #[arg(long)]
    positions: Option<u64>,
    /// Print a JSON object for each record
    #[arg(long)]
    json: bool,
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
    // A bad record is reported before any time is spent on the others.
    let games = options.files.iter().map(|file| record_file::read(file)).collect::<Result<Vec<_>>>()?;
    let threads = options.threads.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let progress = if games.len() > 1 { ProgressBar::new(games.len() as u64) } else { ProgressBar::hidden() };
    progress.set_style(ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} to go")?);

    let (games, next) = (&games, &AtomicUsize::new(0));
    thread::scope(|scope| {
        let (sender, reports) = mpsc::channel();
        for sender in vec![sender; threads.min(games.len())] {
            scope.spawn(move || {
                let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                indices
                    .take_while(|&index| index < games.len())
                    .try_for_each(|index| sender.send((index, solve(&games[index], options))))
            });
        }
        let (mut early, mut printed) = (BTreeMap::new(), 0);
        for (index, report) in reports {
            progress.inc(1);
            early.insert(index, report);
            while let Some(report) = early.remove(&printed) {
                let line = line(&report, printed, options)?;
                progress.suspend(|| writeln!(io::stdout(), "{line}"))?;
                printed += 1;
            }
        }
        progress.finish_and_clear();
        Ok(())
    })
}

fn solve(game: &Game, options: &Options) -> Report {
    let search = if options.shorten { solver::shorten } else { solver::solve };
    let began = Instant::now();
    let (verdict, actions) =
        match search(game, options.positions.unwrap_or(u64::MAX), &|| began.elapsed() >= options.seconds) {
            Verdict::Won(actions) => ("won", actions),
            Verdict::Lost => ("lost", Vec::new()),
            Verdict::Unknown => ("unknown", Vec::new()),
        };
    let moves = actions.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    Report { verdict, moves, millis: began.elapsed().as_micros() as f64 / 1000.0 }
}

fn line(report: &Report, index: usize, options: &Options) -> Result<String> {
    if options.json {
        return Ok(serde_json::to_string(report)?);
    }
    let Report { verdict, moves, millis } = report;
    let win = if moves.is_empty() { String::new() } else { format!(", {} moves: {moves}", moves.split(' ').count()) };
    Ok(format!("{}: {verdict} in {millis:.1} ms{win}", options.files[index].display()))
}
