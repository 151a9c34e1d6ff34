//! Times the solver on numbered deals, and optionally another program on the same deals in turn.

mod pysol;

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use clap::Parser;
use engine::{Action, Deal, Game, Mode, Variant};
use solver::Verdict;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// How many positions the solver looks at between calls to `stop`.
const POSITIONS_PER_POLL: u64 = 1024;

/// Times the solver on numbered deals.
#[derive(Parser)]
struct Options {
    /// classic or timed
    #[arg(long, default_value = "classic")]
    mode: Mode,
    /// 1, 2 or 4
    #[arg(long, default_value_t = 4)]
    suits: u8,
    /// The number of the first deal
    #[arg(long, default_value_t = 1)]
    first: u32,
    /// How many deals to play
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    deals: u32,
    /// Play just these deals
    #[arg(long, value_delimiter = ',', conflicts_with_all = ["first", "deals"])]
    only: Vec<u32>,
    /// The numbers are those of the original PySol's four-suit games, from 1 to 32000
    #[arg(long, conflicts_with_all = ["mode", "suits"])]
    pysol: bool,
    /// The time limit for each deal
    #[arg(long, default_value_t = 10.0)]
    seconds: f64,
    /// The most positions for each deal
    #[arg(long)]
    budget: Option<u64>,
    /// Spend the whole limit on a shorter win
    #[arg(long)]
    shorten: bool,
    /// How many threads search each deal
    #[arg(long, default_value = "1", conflicts_with = "shorten")]
    threads: NonZeroUsize,
    /// Start late, after following the first hint until this many piles are left to deal
    #[arg(long, conflicts_with = "baseline")]
    piles_left: Option<usize>,
    /// A Classic solver to compare with. It is run as `PROGRAM SECONDS`, reads a deck on each line, and answers each
    /// with `won MILLISECONDS MOVES...` or `unknown MILLISECONDS`
    #[arg(long, value_name = "PROGRAM", conflicts_with = "mode")]
    baseline: Option<PathBuf>,
}

/// How one solver did on one deal.
struct Trial {
    seed: u32,
    seconds: f64,
    verdict: Verdict,
}

struct Baseline {
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl Baseline {
    fn start(program: &Path, seconds: f64) -> Result<Self> {
        let process =
            Command::new(program).arg(seconds.to_string()).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = process.map_err(|error| format!("can't run {}: {error}", program.display()))?;
        let answers = BufReader::new(process.stdout.take().ok_or("the baseline has no output")?);
        Ok(Self { process, answers })
    }

    fn solve(&mut self, seed: u32, deal: &Deal) -> Result<Trial> {
        let deck: Vec<String> = deal.deck().iter().map(ToString::to_string).collect();
        writeln!(self.process.stdin.as_ref().ok_or("the baseline takes no input")?, "{}", deck.join(" "))?;
        let mut answer = String::new();
        self.answers.read_line(&mut answer)?;
        let [outcome, milliseconds, moves @ ..] = &answer.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(format!("the baseline gave no answer for deal {seed}").into());
        };
        let line = moves.iter().map(|text| text.parse()).collect::<std::result::Result<Vec<Action>, _>>()?;
        let won = *outcome == "won" && Game::replay(deal.clone(), &line)?.view().is_won();
        let verdict = if won { Verdict::Won(line) } else { Verdict::Unknown };
        Ok(Trial { seed, seconds: milliseconds.parse::<f64>()? / 1e3, verdict })
    }
}

fn main() -> Result<()> {
    let options = Options::parse();
    let variant = Variant::new(options.mode, options.suits)?;
    let mut baseline = options.baseline.map(|program| Baseline::start(&program, options.seconds)).transpose()?;
    let (mut ours, mut theirs, polls) = (Vec::new(), Vec::new(), AtomicU64::new(0));
    let all = (options.first..=if options.pysol { pysol::GAMES } else { u32::MAX }).take(options.deals as usize);
    for seed in if options.only.is_empty() { all.collect() } else { options.only } {
        let mut game = Game::new(if options.pysol { pysol::deal(seed) } else { Deal::numbered(variant, seed) });
        while options.piles_left.is_some_and(|piles| game.view().deals_left() > piles) {
            game.play(game.view().hints().first().ok_or("the hints ran dry")?.action)?;
        }
        let began = Instant::now();
        let budget = options.budget.unwrap_or(u64::MAX);
        let stop = || {
            polls.fetch_add(1, Ordering::Relaxed);
            began.elapsed().as_secs_f64() > options.seconds
        };
        let verdict = match options.shorten {
            true => solver::shorten(&game, budget, &stop),
            false => solver::solve_on_threads(&game, budget, &stop, options.threads),
        };
        ours.push(Trial { seed, seconds: began.elapsed().as_secs_f64(), verdict });
        if let Some(baseline) = &mut baseline {
            theirs.push(baseline.solve(seed, game.deal())?);
        }
    }
    report("solver", &mut ours);
    let millions = (polls.into_inner() * POSITIONS_PER_POLL) as f64 / 1e6;
    println!("  about {millions:.1} million positions, {:.1} million a second", millions / total(&ours));
    if baseline.is_some() {
        report("baseline", &mut theirs);
        println!("the solver is {:.1} times as fast in total", total(&theirs) / total(&ours));
    }
    Ok(())
}

fn total(trials: &[Trial]) -> f64 {
    trials.iter().map(|trial| trial.seconds).sum()
}

fn report(name: &str, trials: &mut [Trial]) {
    trials.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
    let length = |trial: &Trial| if let Verdict::Won(line) = &trial.verdict { Some(line.len()) } else { None };
    let mut lengths: Vec<usize> = trials.iter().filter_map(length).collect();
    lengths.sort_unstable();
    let lost = trials.iter().filter(|trial| trial.verdict == Verdict::Lost).count();
    let won_within = |seconds| trials.iter().filter(|trial| trial.seconds <= seconds).filter_map(length).count();
    let milliseconds = |percentile: usize| trials[(trials.len() - 1) * percentile / 100].seconds * 1e3;

    println!("{name}: {} won, {lost} lost, {} unknown", lengths.len(), trials.len() - lengths.len() - lost);
    println!("  won within 50 ms: {}, 1 s: {}, 10 s: {}", won_within(0.05), won_within(1.0), won_within(10.0));
    println!(
        "  total {:.2} s, median {:.1} ms, 99th percentile {:.1} ms",
        total(trials),
        milliseconds(50),
        milliseconds(99)
    );
    if let Some(median) = lengths.get(lengths.len() / 2) {
        println!("  moves: median {median}, mean {:.1}", lengths.iter().sum::<usize>() as f64 / lengths.len() as f64);
    }
    let slowest = trials.iter().rev().take(5).map(|trial| format!("{} ({:.2} s)", trial.seed, trial.seconds));
    println!("  slowest deals: {}", slowest.collect::<Vec<_>>().join(", "));
}
