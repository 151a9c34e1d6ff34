//! Tunes the coach's weights by self-play, with an evolution strategy: nudge every weight at random, play the same
//! deals with the nudge and with its opposite, and drift towards whichever did better.
//!
//! The result goes to standard output, in the form of the files in `src/coach/weights/`.

use std::error::Error;
use std::path::PathBuf;

use clap::Parser;
use engine::{Deal, Face, Game, Mode, Variant};

use solver::coach::column::scramble;
use solver::coach::plan::Planner;
use solver::coach::weights::{Tuning, Weights};

/// Each term's name, a first guess at its weight, and the size of a nudge.
const START: &str = include_str!("start.txt");
/// The benchmark plays deals below this one.
const FIRST_DEAL: u32 = 1_000_000;
const REPORT_EVERY: u32 = 2_000;

/// Tunes the coach's weights by self-play.
#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = Mode::Classic)]
    mode: Mode,
    #[arg(long, default_value_t = 4)]
    suits: u8,
    /// A file of weights to start from, in place of the first guesses.
    #[arg(long)]
    from: Option<PathBuf>,
    /// How many deals to play, twice each.
    #[arg(long, default_value_t = 20_000, value_parser = clap::value_parser!(u32).range(..1_000_000_000))]
    deals: u32,
    /// Positions for each search.
    #[arg(long, default_value_t = 400)]
    budget: usize,
    /// How far one deal moves the weights at first, in nudges. It falls to a fifth of this by the end.
    #[arg(long, default_value_t = 0.04)]
    rate: f64,
}

type Rows = Vec<[f64; 4]>;

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    let variant = Variant::new(options.mode, options.suits)?;
    let (guesses, sizes) = read_start()?;
    let mut rows = match &options.from {
        Some(path) => Tuning::parse(&std::fs::read_to_string(path)?).0.iter().map(|row| row.map(f64::from)).collect(),
        None => guesses,
    };

    let planner =
        |tuning| Planner { tuning, network: None, budget: options.budget, weighs_dealing: false, weighs_bonus: false };
    let mut wins = 0;
    for played in 0..options.deals {
        let deal = Deal::numbered(variant, FIRST_DEAL + played);
        let rate = options.rate * (1.0 - 0.8 * f64::from(played) / f64::from(options.deals));
        let nudge = nudge(&sizes, FIRST_DEAL + played);
        let [ahead, behind] =
            [1.0, -1.0].map(|scale| play(deal.clone(), &planner(rounded(&shifted(&rows, &nudge, scale)))));
        rows = shifted(&rows, &nudge, rate * (reward(&ahead) - reward(&behind)));

        wins += u32::from(ahead.view().is_won()) + u32::from(behind.view().is_won());
        if (played + 1) % REPORT_EVERY == 0 {
            eprintln!("{} deals: {:.1}% won", played + 1, f64::from(100 * wins) / f64::from(2 * REPORT_EVERY));
            wins = 0;
        }
    }

    for (name, [a, b, c, d]) in Weights::NAMES.iter().zip(rounded(&rows).0) {
        println!("{name:<18}{a:>6}{b:>6}{c:>6}{d:>6}");
    }
    Ok(())
}

/// The first guesses and the sizes of the nudges.
fn read_start() -> Result<(Rows, Vec<f64>), Box<dyn Error>> {
    let term = |&name: &&str| -> Result<_, Box<dyn Error>> {
        let mut lines = START.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
        match lines.find(|words| words.first() == Some(&name)).as_deref() {
            Some([_, guess, size]) => Ok(([guess.parse::<f64>()?; 4], size.parse::<f64>()?)),
            _ => Err(format!("start.txt needs a guess and a nudge for {name}").into()),
        }
    };
    Weights::NAMES.iter().map(term).collect()
}

/// A random direction. A term's four weights mostly move together, so what is learnt of one serves the others.
fn nudge(sizes: &[f64], seed: u32) -> Rows {
    let row = |(term, size): (u64, &f64)| {
        let bits = scramble(u64::from(seed) << 32 | term);
        let sign = |bit: u32| if bits >> bit & 1 == 1 { *size } else { -size };
        let (level, stage, aim) = (0.8 * sign(0), 0.6 * sign(1), 0.5 * sign(2));
        [level + stage + aim, level - stage + aim, level + stage - aim, level - stage - aim]
    };
    (0..).zip(sizes).map(row).collect()
}

fn shifted(rows: &Rows, nudge: &Rows, scale: f64) -> Rows {
    rows.iter().zip(nudge).map(|(row, by)| std::array::from_fn(|at| row[at] + scale * by[at])).collect()
}

fn rounded(rows: &Rows) -> Tuning {
    Tuning(rows.iter().map(|row| row.map(|weight| weight.round() as i32)).collect())
}

/// Plays each plan to its end, which is far quicker than searching again after every move.
fn play(deal: Deal, planner: &Planner) -> Game {
    let mut game = Game::new(deal);
    while let Some(plan) = planner.plan(game.view()) {
        for action in plan.actions() {
            game.play(action).expect("plans are legal");
        }
    }
    game
}

/// A win counts most, but a loss that came close says more than a bare zero.
fn reward(game: &Game) -> f64 {
    let view = game.view();
    let face_down = view.columns().flatten().filter(|slot| slot.face == Face::Down).count();
    0.5 * f64::from(view.is_won()) - face_down as f64 / 40.0
}
