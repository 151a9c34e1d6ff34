//! The coach's findings, in the form that the table takes them.

use engine::Game;
use protocol::coach::{Mistake, Report, Review};
use protocol::worker::Judgement;

use crate::percent;

pub fn of(game: &Game) -> Review {
    let course = solver::course(game);
    let mistake =
        |solver::Mistake { number, flaw, better, .. }| Mistake { number, place: place(game, number), flaw, better };
    Review {
        mistakes: solver::mistakes(game, &course).into_iter().map(mistake).collect(),
        percent_lost: (100.0 * course.share_lost()).round() as u32,
        luck: (100.0 * course.luck).round() as i32,
        chances: course.chances.into_iter().map(percent).collect(),
        before_cards: course.before_cards.into_iter().map(percent).collect(),
    }
}

pub fn report(game: &Game) -> Report {
    of(game).report(game, solver::grade(game.deal()).grade)
}

pub fn judge(game: &Game, moves: usize) -> Option<Judgement> {
    let (earlier, line) = game.actions().split_at_checked(game.actions().len().checked_sub(moves)?)?;
    Some(match solver::judge(Game::replay(game.deal().clone(), earlier).ok()?.view(), line) {
        solver::Judgement::Solved => Judgement::Solved,
        solver::Judgement::Failed(index, flaw) => Judgement::Failed(index as u32 + 1, flaw),
        _ => Judgement::Open,
    })
}

/// How many actions first led to the table before this standing move.
fn place(game: &Game, number: u32) -> u32 {
    let before = &game.standing_actions()[..number as usize - 1];
    let wanted = Game::replay(game.deal().clone(), before).expect("standing moves are legal");
    let mut replay = Game::new(game.deal().clone());
    let is_there = |replay: &Game| (replay.moves(), replay.view()) == (wanted.moves(), wanted.view());
    game.actions().iter().take_while(|&&action| !is_there(&replay) && replay.play(action).is_ok()).count() as u32
}
