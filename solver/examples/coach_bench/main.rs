//! Measures the coach, and what is built on it, on deals that it was neither tuned nor trained on.

mod grades;
mod paired;
mod play;
mod reviews;
mod strengths;

use std::cell::LazyCell;
use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use engine::{Deal, Mode, Variant};
use indicatif::ProgressBar;
use rayon::prelude::*;

#[derive(Clone, Copy, ValueEnum)]
enum Subject {
    /// Win rates, the time that advice takes, and how true the chances are
    Play,
    /// How the grades are spread, and how often the coach wins each
    Grades,
    /// Whether the coach's own games are put down to luck, and a planted blunder is found
    Reviews,
    /// Whether reviews rank model players of five strengths
    Strengths,
}

/// Measures the coach.
#[derive(Parser)]
struct Options {
    #[arg(value_enum, default_values = ["play"])]
    subjects: Vec<Subject>,
    /// Only this game.
    #[arg(long)]
    mode: Option<Mode>,
    /// Only this number of suits.
    #[arg(long)]
    suits: Option<u8>,
    /// The first deal's number. Tuning and training use those from 1,000,000 up.
    #[arg(long, default_value_t = 1)]
    first: u32,
    /// How many deals to play of each variant.
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..))]
    deals: u32,
    /// Write which deals were won to this file.
    #[arg(long, requires_all = ["mode", "suits"])]
    save: Option<PathBuf>,
    /// Compare the wins with a file that another version saved, of the same deals.
    #[arg(long, requires_all = ["mode", "suits"])]
    against: Option<PathBuf>,
}

fn main() -> std::io::Result<()> {
    let options = Options::parse();
    let is_wanted = |variant: &Variant| {
        options.mode.is_none_or(|mode| mode == variant.mode())
            && options.suits.is_none_or(|suits| suits == variant.suits())
    };
    for variant in Variant::all().filter(is_wanted) {
        let seeds: Vec<_> = (options.first..=u32::MAX).take(options.deals as usize).collect();
        let games = LazyCell::new(|| each(&seeds, |&seed| play::Played::by_coach(Deal::numbered(variant, seed))));
        println!("{} {}, {} deals", variant.mode(), variant.suits(), seeds.len());
        for subject in &options.subjects {
            match subject {
                Subject::Play => play::report(&games),
                Subject::Grades => grades::report(&games),
                Subject::Reviews => reviews::report(&games),
                Subject::Strengths => strengths::report(variant, &seeds),
            }
        }
        options.save.iter().try_for_each(|file| paired::save(&games, file))?;
        options.against.iter().try_for_each(|file| paired::report(&games, file))?;
    }
    Ok(())
}

/// On every core, under a progress bar.
fn each<J: Sync, R: Send>(jobs: &[J], work: impl Fn(&J) -> R + Sync) -> Vec<R> {
    let progress = ProgressBar::new(jobs.len() as u64);
    let results = jobs.par_iter().with_max_len(1).map(&work).inspect(|_| progress.inc(1)).collect();
    progress.finish_and_clear();
    results
}

/// "3 of 4 (75.0%)"
fn share(cases: impl IntoIterator<Item = bool>) -> String {
    let (some, all) = cases.into_iter().fold((0, 0), |(some, all), holds| (some + u32::from(holds), all + 1));
    format!("{some} of {all} ({:.1}%)", 100.0 * f64::from(some) / f64::from(all.max(1)))
}

/// The value that this many in a hundred are below.
fn percentile<T: Copy + Default + PartialOrd>(values: impl IntoIterator<Item = T>, percent: usize) -> T {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(|one, other| one.partial_cmp(other).expect("no figure is NaN"));
    values.get(values.len() * percent / 100).copied().unwrap_or_default()
}
