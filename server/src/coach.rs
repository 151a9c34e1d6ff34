use std::fmt;

use anyhow::Result;
use engine::{Action, Aim, Progress, View};
use serde::Serialize;
use words::{Words, sentence};

use crate::batch::{Batch, rounded, written};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    batch: Batch,
    /// Play on as the coach would, to the end
    #[arg(long)]
    play: bool,
}

pub fn run(options: &Options) -> Result<()> {
    match options.play {
        true => options.batch.run(Progress::from_record, Played::of),
        false => options.batch.run(Progress::from_record, Advice::of),
    }
}

/// Why the coach can't go on, if it is for want of a card.
fn awaited(view: &View) -> Option<String> {
    view.awaited().map(|(column, _)| format!("the card that has turned up in column {} is unknown", column + 1))
}

#[derive(Serialize)]
struct Advice {
    action: Option<Action>,
    reason: String,
    chance: f64,
    /// The action, and those that follow it up to the next new card.
    plan: String,
    /// What the plan is for.
    aim: String,
}

impl Advice {
    fn of(game: &Progress) -> Self {
        let view = game.view();
        let none = |reason: &str| Self {
            action: None,
            reason: reason.to_owned(),
            chance: view.is_won().into(),
            plan: String::new(),
            aim: String::new(),
        };
        match solver::advise(view) {
            _ if view.is_won() => none("the game is won"),
            _ if game.is_over() => none("the game has ended"),
            None => none(awaited(view).as_deref().unwrap_or("the coach sees no useful move")),
            Some(advice) => Self {
                action: Some(advice.action),
                reason: advice.reason,
                chance: rounded(solver::chance(view)),
                plan: written(&advice.plan),
                aim: Aim::of(view, &advice.plan).map(|aim| sentence(aim).words()).unwrap_or_default(),
            },
        }
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { action, reason, chance, plan, aim } = self;
        match action {
            Some(action) => write!(f, "{aim} {action} {reason}. Chance {:.0}%. Plan: {plan}", 100.0 * chance),
            None => f.write_str(reason),
        }
    }
}

#[derive(Serialize)]
struct Played {
    won: bool,
    moves: String,
    /// Why it stopped short of the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<String>,
}

impl Played {
    fn of(game: &Progress) -> Self {
        let mut game = game.clone();
        let before = game.actions().len();
        let play = |plan: Vec<Action>, game: &mut Progress| {
            !plan.is_empty() && plan.into_iter().all(|action| game.play(action).is_ok())
        };
        while play(solver::plan(game.view()), &mut game) {}
        let moves = written(&game.actions()[before..]);
        Self { moves, won: game.view().is_won(), stopped: awaited(game.view()) }
    }
}

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.stopped.as_deref().unwrap_or(if self.won { "won" } else { "not won" }))?;
        if self.moves.is_empty() { Ok(()) } else { write!(f, ": {}", self.moves) }
    }
}
