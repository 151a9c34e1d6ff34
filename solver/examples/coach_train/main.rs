//! Trains the coach's network by self-play, from random weights. The result is the same on any machine and with any
//! number of threads.

mod adam;
mod dice;
mod factors;
mod learner;
mod self_play;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Instant;

use clap::Parser;
use engine::Variant;
use rayon::prelude::*;

use dice::Dice;
use learner::{Learner, Sample};

/// The benchmarks play deals below this one.
const FIRST_DEAL: u32 = 2_000_000;
/// How many games of each of [`Variant::all`] a round has.
const ROUND: [u32; 5] = [50, 64, 120, 4, 12];
const BATCH: usize = 256;
/// How often each sample is learnt from, on average.
const PASSES: usize = 4;
const FIRST_RATE: f32 = 0.0012;
const LAST_RATE: f32 = 0.00005;
/// The positions searched for each suit. Small searches teach fastest, and larger ones teach what the coach can reach.
const FIRST_BUDGET: f32 = 60.0;
const LAST_BUDGET: f32 = 500.0;
const UNTRUSTED_ROUNDS: f32 = 20.0;
const REPORTS: u32 = 20;

/// Trains the coach's network by self-play.
#[derive(Parser)]
struct Options {
    /// Where to write the weights.
    file: PathBuf,
    /// Each has 250 games.
    #[arg(long, default_value_t = 1800, value_parser = clap::value_parser!(u32).range(1..1_000_000))]
    rounds: u32,
}

fn main() -> std::io::Result<()> {
    let Options { file, rounds } = Options::parse();
    let of_variant = |(index, (variant, games))| std::iter::repeat_n((index, variant), games as usize);
    let games: Vec<_> = Variant::all().zip(ROUND).enumerate().flat_map(of_variant).collect();
    let mut dice = Dice(0);
    let mut learner = Learner::new(&mut dice);
    let (mut recent, mut fresh) = (VecDeque::<Sample>::new(), 0);
    let (began, mut results) = (Instant::now(), ROUND.map(|_| Vec::new()));

    for round in 0..rounds {
        let progress = round as f32 / rounds as f32;
        let rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * progress;
        let budget = (FIRST_BUDGET + (LAST_BUDGET - FIRST_BUDGET) * progress * progress * progress) as usize;
        let trust = (round as f32 / UNTRUSTED_ROUNDS).min(1.0);
        let (network, first) = (learner.average.clone(), FIRST_DEAL + round * games.len() as u32);
        let learn = || {
            for _ in 0..fresh * PASSES / BATCH {
                learner.learn((0..BATCH).map(|_| &recent[dice.below(recent.len())]), rate);
            }
        };
        let play = |(place, &(_, variant)): (usize, _)| {
            self_play::play(variant, first + place as u32, &network, budget, trust)
        };
        let ((), played): (_, Vec<_>) =
            rayon::join(learn, || games.par_iter().enumerate().with_max_len(1).map(play).collect());

        fresh = played.iter().map(|game| game.samples.len()).sum();
        for (game, &(index, _)) in played.into_iter().zip(&games) {
            results[index].extend(game.result);
            recent.extend(game.samples);
        }
        // Old samples tell of a weaker player.
        recent.drain(..recent.len().saturating_sub(15_000 + 700 * round as usize));
        if (round + 1).is_multiple_of(rounds.div_ceil(REPORTS)) || round + 1 == rounds {
            let percent = |results: &mut Vec<f32>| 100.0 / results.len() as f32 * results.drain(..).sum::<f32>();
            eprintln!("round {}, {:.0?}: {:.1?}% won", round + 1, began.elapsed(), results.each_mut().map(percent));
            std::fs::write(&file, learner.bytes())?;
        }
    }
    Ok(())
}
