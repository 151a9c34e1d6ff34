use anyhow::Result;
use engine::{Deal, Game, Grade, Variant};
use solver::Verdict;

use crate::batch::in_order;

const BUDGET: u64 = 4_000_000;
const SEEDS_PER_LINE: usize = 20;

#[derive(clap::Args)]
pub struct Options {
    /// How many deals of each game and suit count, a quarter of each grade, the easiest first
    #[arg(long, default_value_t = 200)]
    deals: usize,
}

pub fn run(options: &Options) -> Result<()> {
    let variants: Vec<_> = Variant::all().filter(|_| options.deals > 0).collect();
    in_order(
        &variants,
        None,
        |&variant| seeds(variant, options.deals),
        |index, seeds| {
            let label = format!("{} {}:", variants[index].mode(), variants[index].suits());
            let lines: Vec<_> =
                seeds.chunks(SEEDS_PER_LINE).map(|line| format!("{label} {}", line.join(" "))).collect();
            Ok(lines.join("\n"))
        },
    )
}

fn seeds(variant: Variant, count: usize) -> Vec<String> {
    let (mut by_grade, each) = (Grade::ALL.map(|_| Vec::new()), count.div_ceil(Grade::ALL.len()));
    for seed in 1000.. {
        if by_grade.iter().all(|seeds| seeds.len() == each) {
            break;
        }
        let game = Game::new(Deal::numbered(variant, seed));
        let seeds = &mut by_grade[solver::grade(game.deal()).grade as usize];
        if seeds.len() < each && matches!(solver::solve(&game, BUDGET, &|| false), Verdict::Won(_)) {
            seeds.push(seed.to_string());
        }
    }
    by_grade.into_iter().flatten().take(count).collect()
}
