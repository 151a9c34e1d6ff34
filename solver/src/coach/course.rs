//! How the chance went through a game, and how much of that the cards did.

use engine::{Action, Game, Move, View};

use super::advice::awaits_a_card;
use super::forecast::Forecaster;
use super::guess::Guess;

/// A smaller fall isn't worth a closer look.
const SUSPICIOUS: f32 = 0.03;
const MOST_SUSPECTS: usize = 8;

/// The course of a game, with undone moves left out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Course {
    /// The [chance](crate::chance) at the opening, and after each move.
    pub chances: Vec<f32>,
    /// What the cards that were turned up and dealt added to the chance, in all.
    pub luck: f32,
    /// The few moves that seem to have cost most, the worst first, counted from 1. [`mistake`](crate::mistake) judges
    /// each.
    pub suspects: Vec<u32>,
}

/// Follows a game's chance from move to move, each time from what the player could see.
pub fn course(game: &Game) -> Course {
    let forecaster = Forecaster::new(game.deal().variant());
    let mut replay = Guess::truth(&Game::new(game.deal().clone()));
    let mut chance = forecaster.chance(&replay.view);
    let (mut chances, mut luck, mut falls) = (vec![chance], 0.0, Vec::new());
    for (number, action) in (1..).zip(game.standing_actions()) {
        let (before, was) = (replay.view.clone(), chance);
        replay.play([action]);
        chance = forecaster.chance(&replay.view);
        let blind = if shows_a_card(&before, action) { forecaster.blind(&before, action) } else { chance };
        chances.push(chance);
        luck += chance - blind;
        if was - blind > SUSPICIOUS && !is_reversible(&before, action) {
            falls.push((was - blind, number));
        }
    }
    falls.sort_by(|one, other| other.0.total_cmp(&one.0));
    Course { chances, luck, suspects: falls.iter().take(MOST_SUSPECTS).map(|&(_, number)| number).collect() }
}

fn shows_a_card(view: &View, action: Action) -> bool {
    view.supposing(action, &[]).is_ok_and(|after| awaits_a_card(&after))
}

/// Whether a plain move would put everything back.
fn is_reversible(view: &View, action: Action) -> bool {
    let Action::Move(Move { from, to, count }) = action else { return false };
    let back = Move { from: to, to: from, count }.into();
    view.supposing(action, &[]).and_then(|after| after.supposing(back, &[])).is_ok_and(|again| again == *view)
}
