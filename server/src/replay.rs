use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use engine::Progress;
use serde::Serialize;

use crate::record_file;

#[derive(clap::Args)]
pub struct Options {
    /// The record or table, or - for standard input
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    columns: Vec<String>,
    deals_left: usize,
    score: u32,
    moves: u32,
    undos: u32,
    done: usize,
    won: bool,
    hints: Vec<String>,
}

pub fn run(options: &Options) -> Result<()> {
    let game = record_file::read(&options.file, Progress::from_record)?;
    let report = report(&game);
    let text = if options.json { serde_json::to_string(&report)? } else { table(&game, &report) };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn report(game: &Progress) -> Report {
    let view = game.view();
    let hints = if game.is_over() { Vec::new() } else { view.hints() };
    Report {
        columns: view
            .columns()
            .map(|slots| slots.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
            .collect(),
        deals_left: view.deals_left(),
        score: game.score(),
        moves: game.moves(),
        undos: game.undos(),
        done: view.sequences().len(),
        won: view.is_won(),
        hints: hints.iter().map(|hint| hint.action.to_string()).collect(),
    }
}

fn table(game: &Progress, report: &Report) -> String {
    let Report { score, moves, done, deals_left, .. } = report;
    let mut lines: Vec<_> = (1..).zip(&report.columns).map(|(number, cards)| format!("{number:>2}: {cards}")).collect();
    for (number, pile) in (1..).zip(game.view().piles()) {
        lines.extend(pile.first().and_then(|first| first.card()).map(|card| format!("d{number}: {card}")));
    }
    let sequences = game.view().variant().mode().sequences();
    lines.push(format!("Score {score}, moves {moves}, done {done}/{sequences}, deals left {deals_left}"));
    lines.push(match &report.hints[..] {
        _ if report.won => "Won".to_owned(),
        _ if game.is_over() => "Ended".to_owned(),
        [] if game.view().moves().is_empty() => "No legal move".to_owned(),
        [] => "No useful move".to_owned(),
        hints => format!("Hints: {}", hints.join(" ")),
    });
    lines.join("\n")
}
