//! Tunes the solver's weights with an evolution strategy: nudge every weight at random, search the same deal with the
//! nudge and with its opposite, and drift towards whichever did better.
//!
//! It starts from the weights in `src/search/weights.rs`, and prints new ones in the same form.

use std::error::Error;

use clap::{Parser, ValueEnum};
use engine::{Deal, Game, Mode, Variant};
use indicatif::ProgressIterator;
use rayon::prelude::*;

use solver::search::beam::{Pass, QUICK_PASS, SHORT_PASS};
use solver::search::effort::Effort;
use solver::search::weights::Weights;

/// The benchmark plays deals below this one.
const FIRST_DEAL: u32 = 1_000_000;
const DEALS_PER_STEP: u32 = 16;
/// How far each weight is nudged.
const NUDGE: f64 = 4.0;
/// What a pass that finds no win counts as, in moves.
const NO_WIN: usize = 165;
const TERMS: usize = 15;

/// Tunes the solver's weights on four-suit deals.
#[derive(Parser)]
struct Options {
    aim: Aim,
    /// How many steps to take, of 16 deals each
    #[arg(long, default_value_t = 300)]
    steps: u32,
    /// How far a step moves the weights at first. It falls to a fifth of this by the end
    #[arg(long, default_value_t = 2.0)]
    rate: f64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Aim {
    /// The fewest positions to a first win
    Quick,
    /// The fewest moves in a win
    Short,
}

impl Aim {
    fn pass(self) -> Pass {
        match self {
            Self::Quick => QUICK_PASS,
            Self::Short => Pass { width: 256, family_places: 3, most_actions: Some(NO_WIN as u32), ..SHORT_PASS },
        }
    }

    /// Less is better, and 1 is a large difference.
    fn loss(self, game: &Game, weights: Weights) -> f64 {
        let (pass, mut effort) = (Pass { weights, ..self.pass() }, Effort::new(1_000_000, &|| false));
        let mut win = |pass: Pass| pass.search(game, &mut effort).map(|outcome| outcome.win);
        match self {
            Self::Quick => {
                (3..12).find(|power| !matches!(win(Pass { width: 1 << power, ..pass }), Ok(None)));
                (effort.spent() as f64).ln()
            }
            Self::Short => win(pass).ok().flatten().map_or(NO_WIN, |line| line.len()) as f64 / 16.0,
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let Options { aim, steps, rate } = Options::parse();
    let variant = Variant::new(Mode::Classic, 4)?;
    let mut values = terms(&mut aim.pass().weights).map(|(_, value)| f64::from(*value));
    for step in (0..steps).progress() {
        let pull = |deal| {
            let seed = FIRST_DEAL + step * DEALS_PER_STEP + deal;
            let (game, signs) = (Game::new(Deal::numbered(variant, seed)), signs(seed));
            let [ahead, behind] = [NUDGE, -NUDGE].map(|by| aim.loss(&game, weights(aim, shifted(values, signs, by))));
            (signs, (behind - ahead) / f64::from(DEALS_PER_STEP))
        };
        let pulls: Vec<_> = (0..DEALS_PER_STEP).into_par_iter().map(pull).collect();
        let rate = rate * (1.0 - 0.8 * f64::from(step) / f64::from(steps));
        values = pulls.into_iter().fold(values, |values, (signs, gain)| shifted(values, signs, rate * gain));
    }
    terms(&mut weights(aim, values)).iter().for_each(|(name, value)| println!("    {name}: {value},"));
    Ok(())
}

/// A random direction, as a bit for each term.
fn signs(seed: u32) -> u64 {
    let mixed = u64::from(seed).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed ^ mixed >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93) >> 32
}

fn shifted(values: [f64; TERMS], signs: u64, by: f64) -> [f64; TERMS] {
    std::array::from_fn(|term| values[term] + if signs >> term & 1 == 1 { by } else { -by })
}

fn weights(aim: Aim, values: [f64; TERMS]) -> Weights {
    let mut weights = aim.pass().weights;
    terms(&mut weights).into_iter().zip(values).for_each(|((_, weight), value)| *weight = value.round() as i32);
    weights
}

fn terms(weights: &mut Weights) -> [(&'static str, &mut i32); TERMS] {
    [
        ("base", &mut weights.base),
        ("king_base", &mut weights.king_base),
        ("fit", &mut weights.fit),
        ("misfit", &mut weights.misfit),
        ("king", &mut weights.king),
        ("rising", &mut weights.rising),
        ("on_ace", &mut weights.on_ace),
        ("above_king", &mut weights.above_king),
        ("buries_parent", &mut weights.buries_parent),
        ("gap", &mut weights.gap),
        ("join", &mut weights.join),
        ("chained_join", &mut weights.chained_join),
        ("landing", &mut weights.landing),
        ("dealt_join", &mut weights.dealt_join),
        ("movable_misfit", &mut weights.movable_misfit),
    ]
}
