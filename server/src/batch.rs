//! Works through records on several threads, and prints a report of each, in order.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::Result;
use engine::Action;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::record_file::{self, Reader};

#[derive(clap::Args)]
pub struct Batch {
    /// The records or tables; - is standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// How many threads to work on [default: one for each core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
    /// Print a JSON object for each record
    #[arg(long)]
    json: bool,
}

impl Batch {
    /// More than one only if there are too few records to keep the threads busy.
    pub fn threads_per_record(&self) -> NonZeroUsize {
        NonZeroUsize::new(thread_count(self.threads) / self.files.len()).unwrap_or(NonZeroUsize::MIN)
    }

    pub fn run<G: Sync, R: Display + Serialize + Send>(
        &self,
        reader: Reader<G>,
        work: impl Fn(&G) -> R + Sync,
    ) -> Result<()> {
        // A bad record is reported before any time is spent on the others.
        let games = self.files.iter().map(|file| record_file::read(file, reader)).collect::<Result<Vec<_>>>()?;
        in_order(&games, self.threads, work, |index, report| match self.json {
            true => Ok(serde_json::to_string(&report)?),
            false => Ok(format!("{}: {report}", self.files[index].display())),
        })
    }
}

/// Prints each job's line as soon as those before it are out, under a progress bar.
pub fn in_order<J: Sync, R: Send>(
    jobs: &[J],
    threads: Option<NonZeroUsize>,
    work: impl Fn(&J) -> R + Sync,
    line: impl Fn(usize, R) -> Result<String>,
) -> Result<()> {
    let threads = thread_count(threads);
    let progress = if jobs.len() > 1 { ProgressBar::new(jobs.len() as u64) } else { ProgressBar::hidden() };
    progress.set_style(ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} to go")?);

    let (work, next) = (&work, &AtomicUsize::new(0));
    thread::scope(|scope| {
        let (sender, reports) = mpsc::channel();
        for sender in vec![sender; threads.min(jobs.len())] {
            scope.spawn(move || {
                let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                let mut indices = indices.take_while(|&index| index < jobs.len());
                indices.all(|index| sender.send((index, work(&jobs[index]))).is_ok())
            });
        }
        let (mut early, mut printed) = (BTreeMap::new(), 0);
        for (index, report) in reports {
            progress.inc(1);
            early.insert(index, report);
            while let Some(report) = early.remove(&printed) {
                let line = line(printed, report)?;
                progress.suspend(|| writeln!(io::stdout(), "{line}"))?;
                printed += 1;
            }
        }
        progress.finish_and_clear();
        Ok(())
    })
}

fn thread_count(asked: Option<NonZeroUsize>) -> usize {
    asked.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
}

/// As a record's `moves` has them.
pub fn written(actions: &[Action]) -> String {
    actions.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// A chance or a share, without digits that would only be noise.
pub fn rounded(share: f32) -> f64 {
    (f64::from(share) * 1e4).round() / 1e4
}
