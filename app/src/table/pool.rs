//! Deals that are known to be winnable, for a first game and until the browser's solver has found another.

use client::Spares;
use engine::Variant;

/// Written by `spider pool`, and proven by `server/tests/spider/commands.rs`.
const POOL: &str = include_str!("pool.txt");
/// How many of each variant a page is given.
const SPARES: usize = 20;

/// The variant's deal numbers, in a ring that begins at a random one.
pub fn seeds(variant: Variant, random: u32) -> Vec<u32> {
    let label = format!("{} {}:", variant.mode(), variant.suits());
    let seeds = POOL.lines().filter_map(|line| line.strip_prefix(&label)).flat_map(str::split_whitespace);
    let mut seeds: Vec<u32> = seeds.filter_map(|seed| seed.parse().ok()).collect();
    let first = random as usize % seeds.len();
    seeds.rotate_left(first);
    seeds
}

pub fn spares(random: u32) -> Spares {
    Variant::all().map(|variant| seeds(variant, random).into_iter().take(SPARES).collect()).collect()
}
