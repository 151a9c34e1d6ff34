//! What the coach finds in a game, and how well it plays, for code that doesn't load it.

use engine::{Action, Deal, Flaw, Game, Grade, Mode, Variant};
use serde::{Deserialize, Serialize};

/// The most standing moves that a browser reviews.
pub const LONGEST_REVIEW: u32 = 2_000;

/// The pace at which a par is played.
pub const PAR_SECONDS_A_MOVE: u32 = 3;

/// A game's review. Chances are in percent, and the rest is as in `solver::Course`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    pub chances: Vec<u32>,
    pub before_cards: Vec<u32>,
    pub luck: i32,
    pub percent_lost: u32,
    /// In the order of play.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// Of the standing move, from 1.
    pub number: u32,
    /// How many of the game's actions, undos included, lead to the table before it. Later play leaves that as it is.
    pub place: u32,
    pub flaw: Flaw,
    pub better: Vec<Action>,
}

/// What is kept of a finished game's review, as the value of a fact.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// With `undos`, tells whether the game has been played on since.
    pub moves: u32,
    pub undos: u32,
    pub grade: Grade,
    pub sequences: u32,
    pub percent_lost: u32,
    /// Each one's [`Mistake::place`] and kind, the costliest first.
    pub mistakes: Vec<(u32, Flaw)>,
}

impl Review {
    /// In points of the chance.
    pub fn cost(&self, mistake: &Mistake) -> u32 {
        let place = mistake.number as usize - 1;
        self.chances[place].saturating_sub(self.before_cards[place])
    }

    /// The kind of mistake that cost most in all.
    pub fn worst_flaw(&self) -> Option<Flaw> {
        let cost_of = |&flaw: &Flaw| -> u32 {
            self.mistakes.iter().filter(|each| each.flaw == flaw).map(|each| self.cost(each)).sum()
        };
        self.mistakes.iter().map(|mistake| mistake.flaw).max_by_key(cost_of)
    }

    pub fn report(&self, game: &Game, grade: Grade) -> Report {
        let mut mistakes: Vec<_> = self.mistakes.iter().collect();
        mistakes.sort_by_key(|mistake| std::cmp::Reverse(self.cost(mistake)));
        Report {
            moves: game.moves(),
            undos: game.undos(),
            grade,
            sequences: game.view().sequences().len() as u32,
            percent_lost: self.percent_lost,
            mistakes: mistakes.into_iter().map(|mistake| (mistake.place, mistake.flaw)).collect(),
        }
    }
}

/// How many deals in a hundred of this grade the coach wins, from `coach_bench`'s `grades`, rounded down and at most 99.
pub fn win_percent(variant: Variant, grade: Grade) -> u32 {
    let by_grade = match (variant.mode(), variant.suits()) {
        (Mode::Classic, 1) => [99, 99, 99, 93],
        (Mode::Classic, 2) => [97, 94, 91, 60],
        (Mode::Classic, _) => [82, 60, 44, 18],
        (Mode::Timed, 1) => [99, 99, 99, 98],
        (Mode::Timed, _) => [98, 96, 96, 92],
    };
    by_grade[grade as usize]
}

/// What the coach's game of a Timed deal would score at a human pace, with its bonuses.
pub fn par(deal: Deal, coachs_game: &[Action], time_limit: u32) -> Option<u32> {
    let in_time = &coachs_game[..coachs_game.len().min((time_limit / PAR_SECONDS_A_MOVE) as usize)];
    let game = Game::replay(deal, in_time).ok()?;
    Some(game.tally(time_limit - game.moves() * PAR_SECONDS_A_MOVE)?.total())
}
