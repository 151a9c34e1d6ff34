//! How the chance went through a game: what the player did to it, and what the cards did.

use engine::{Action, Game, View};

use super::advice::awaits_a_card;
use super::drill::TOLERANCE;
use super::forecast::after;
use super::guess::Guess;
use super::turn;

/// A smaller cost doesn't matter. It is more than a drill forgives, so that repeating a mistake fails.
pub const LEAST_COST: f32 = TOLERANCE + 0.01;
const MOST_SUSPECTS: usize = 8;
/// A fall from a smaller chance counts as a share of this one, since little was left to lose.
const LEAST_AT_STAKE: f32 = 0.1;

/// The course of a game, with undone moves left out. The last chance is the first, plus `luck`, less `cost`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Course {
    /// The [chance](crate::chance) at the opening, and after each move. It is higher where the player found a better
    /// plan than the coach.
    pub chances: Vec<f32>,
    /// For each move, the chance once it was played and before any card that it showed was seen.
    pub before_cards: Vec<f32>,
    /// What the cards that were turned up and dealt added to the chance, in all.
    pub luck: f32,
    /// What the moves took from it, in all.
    pub cost: f32,
    /// The few moves that cost most, the worst first, counted from 1. [`mistake`](crate::mistake) judges each.
    pub suspects: Vec<u32>,
}

impl Course {
    /// The share of the chance that the moves gave away, from 0 to 1. Two that each halve it give away three quarters.
    pub fn share_lost(&self) -> f32 {
        let kept = |(&was, &now): (&f32, &f32)| 1.0 - (was - now) / was.max(LEAST_AT_STAKE);
        1.0 - self.chances.iter().zip(&self.before_cards).map(kept).product::<f32>()
    }
}

/// Follows a game's chance from move to move, each time from what the player could see.
pub fn course(game: &Game) -> Course {
    let (mut chances, mut before_cards) = (Vec::new(), Vec::new());
    let mut turns = turns(game).into_iter().peekable();
    while let Some((view, actions)) = turns.next() {
        let turn = turn::chances(&view, &actions);
        before_cards.extend(&turn[1..]);
        chances.extend(&turn[..turn.len() - usize::from(turns.peek().is_some())]);
    }
    let luck = chances[1..].iter().zip(&before_cards).map(|(seen, unseen)| seen - unseen).sum();
    let mut falls: Vec<(f32, u32)> = chances.iter().zip(&before_cards).map(|(was, now)| was - now).zip(1..).collect();
    let cost = falls.iter().map(|fall| fall.0).sum();
    falls.retain(|fall| fall.0 >= LEAST_COST);
    falls.sort_by(|one, other| other.0.total_cmp(&one.0));
    let suspects = falls.iter().take(MOST_SUSPECTS).map(|&(_, number)| number).collect();
    Course { chances, before_cards, luck, cost, suspects }
}

/// The table at the start of each turn, and its standing actions. The last turn shows no card, and may be empty.
pub fn turns(game: &Game) -> Vec<(View, Vec<Action>)> {
    let mut replay = Guess::truth(&Game::new(game.deal().clone()));
    let (mut turns, mut turn) = (Vec::new(), (replay.view.clone(), Vec::new()));
    for action in game.standing_actions() {
        let shows_a_card = awaits_a_card(&after(&replay.view, &[action]));
        replay.play([action]);
        turn.1.push(action);
        if shows_a_card {
            turns.push(std::mem::replace(&mut turn, (replay.view.clone(), Vec::new())));
        }
    }
    turns.push(turn);
    turns
}
