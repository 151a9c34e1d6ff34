//! Grading a deal, by having a panel of players who can't see its hidden cards play it.

use engine::{Deal, Game, Grade, Mode, Variant};

use super::column::scramble;
use super::guess::Guess;
use super::plan::Planner;

const PANEL: u8 = 20;

/// How hard a deal is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grading {
    /// Each grade holds about a quarter of a variant's deals.
    pub grade: Grade,
    /// The share of the panel that won it. Its players are weaker than the coach, and much weaker in the games that
    /// the coach nearly always wins.
    pub fair_wins: f32,
}

/// Grades a deal by how often fair play wins it.
pub fn grade(deal: &Deal) -> Grading {
    let (budget_per_suit, least_wins) = standard(deal.variant());
    let wins = (0..PANEL).filter(|&member| is_won_by(member, budget_per_suit, deal)).count() as u8;
    let grade = Grade::ALL[least_wins.iter().filter(|&&least| wins < least).count()];
    Grading { grade, fair_wins: f32::from(wins) / f32::from(PANEL) }
}

/// How far the panel searches, and the fewest wins that make a deal easy, medium and hard.
fn standard(variant: Variant) -> (usize, [u8; 3]) {
    match (variant.mode(), variant.suits()) {
        (Mode::Classic, 1) => (10, [16, 12, 6]),
        (Mode::Classic, 2) => (30, [16, 12, 5]),
        (Mode::Classic, _) => (100, [8, 4, 1]),
        (Mode::Timed, 1) => (5, [19, 14, 7]),
        (Mode::Timed, _) => (15, [15, 11, 7]),
    }
}

/// Each member has the hand-made value's weights, each changed by up to a fifth.
fn is_won_by(member: u8, budget_per_suit: usize, deal: &Deal) -> bool {
    let mut planner = Planner::untaught(deal.variant(), budget_per_suit);
    for (row, dice) in planner.tuning.0.iter_mut().zip((u64::from(member) << 32..).map(scramble)) {
        *row = row.map(|weight| weight * (80 + (dice % 41) as i32) / 100);
    }
    let mut game = Guess::truth(&Game::new(deal.clone()));
    while let Some(plan) = planner.plan(&game.view) {
        game.play(plan.actions());
    }
    game.view.is_won()
}
