use std::fmt;

use anyhow::Result;
use engine::{Action, Game};
use serde::Serialize;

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
    if options.play { options.batch.run(Played::of) } else { options.batch.run(Advice::of) }
}

#[derive(Serialize)]
struct Advice {
    action: Option<Action>,
    reason: String,
    chance: f64,
    /// The action, and those that follow it up to the next new card.
    plan: String,
}

impl Advice {
    fn of(game: &Game) -> Self {
        let view = game.view();
        let none = |reason: &str| Self {
            action: None,
            reason: reason.to_owned(),
            chance: view.is_won().into(),
            plan: String::new(),
        };
        match solver::advise(view) {
            _ if view.is_won() => none("the game is won"),
            _ if game.is_over() => none("the game has ended"),
            None => none("the coach sees no useful move"),
            Some(advice) => Self {
                action: Some(advice.action),
                reason: advice.reason,
                chance: rounded(solver::chance(view)),
                plan: written(&solver::plan(view)),
            },
        }
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { action, reason, chance, plan } = self;
        match action {
            Some(action) => write!(f, "{action} {reason}. Chance {:.0}%. Plan: {plan}", 100.0 * chance),
            None => f.write_str(reason),
        }
    }
}

#[derive(Serialize)]
struct Played {
    won: bool,
    moves: String,
}

impl Played {
    fn of(game: &Game) -> Self {
        let mut game = game.clone();
        Self { moves: written(&solver::play_on(&mut game)), won: game.view().is_won() }
    }
}

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if self.won { "won" } else { "not won" })?;
        if self.moves.is_empty() { Ok(()) } else { write!(f, ": {}", self.moves) }
    }
}
