use std::io::{self, Write};

use anyhow::Result;
use engine::{Deal, Game, Variant};
use solver::Verdict;

const BUDGET: u64 = 4_000_000;
const SEEDS_PER_LINE: usize = 20;

#[derive(clap::Args)]
pub struct Options {
    /// How many deals of each game and suit count
    #[arg(long, default_value_t = 200)]
    deals: usize,
}

pub fn run(options: &Options) -> Result<()> {
    for variant in Variant::all() {
        let game = |seed| Game::new(Deal::numbered(variant, seed));
        let winnable =
            (1000..).filter(|&seed| matches!(solver::solve(&game(seed), BUDGET, &|| false), Verdict::Won(_)));
        let seeds: Vec<_> = winnable.take(options.deals).map(|seed| seed.to_string()).collect();
        for line in seeds.chunks(SEEDS_PER_LINE) {
            writeln!(io::stdout(), "{} {}: {}", variant.mode(), variant.suits(), line.join(" "))?;
        }
    }
    Ok(())
}
