//! Deals that are known to be winnable, and graded, for a first game and until the browser has found another.

use std::sync::LazyLock;

use client::{Spares, of_grade};
use engine::{Grade, Variant};

/// Written by `spider pool`, and proven by `server/tests/spider/commands.rs`.
const POOL: &str = include_str!("pool.txt");
/// How many of each variant and grade a page is given.
const SPARES: usize = 6;

/// By [`Variant::index`].
static SEEDS: LazyLock<Vec<Vec<u32>>> = LazyLock::new(|| Variant::all().map(read).collect());

fn read(variant: Variant) -> Vec<u32> {
    let label = format!("{} {}:", variant.mode(), variant.suits());
    let seeds = POOL.lines().filter_map(|line| line.strip_prefix(&label)).flat_map(str::split_whitespace);
    seeds.filter_map(|seed| seed.parse().ok()).collect()
}

/// The deal numbers of a variant, and perhaps of one grade, in a ring that begins at a random one.
pub fn seeds(variant: Variant, grade: Option<Grade>, random: u32) -> impl Iterator<Item = u32> {
    let seeds = of_grade(&SEEDS[variant.index()], grade);
    seeds.iter().copied().cycle().skip(random as usize % seeds.len())
}

pub fn spares(random: u32) -> Spares {
    let some = |variant, grade| seeds(variant, Some(grade), random).take(SPARES);
    Variant::all().map(|variant| Grade::ALL.into_iter().flat_map(|grade| some(variant, grade)).collect()).collect()
}
