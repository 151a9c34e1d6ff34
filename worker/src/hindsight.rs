use engine::Game;

use crate::budget::{BUDGET_PER_POSITION, DEAL_BUDGET, is_won_within};

/// The most standing moves after which a win is known.
///
/// A win from one position is a win from all before it, so this bisects. A position that the solver can't decide
/// counts as not known, which may put the answer early, but never late.
pub fn last_winnable(game: &Game, stop: &dyn Fn() -> bool) -> Option<usize> {
    let line = game.standing_actions();
    let is_winnable = |&moves: &usize| {
        let earlier = Game::replay(game.deal().clone(), &line[..moves]).expect("standing moves are legal");
        match moves {
            // The same search as chose the deal, so that one given as winnable is never said not to be.
            0 => is_won_within(DEAL_BUDGET, &earlier, &|| false),
            _ => is_won_within(BUDGET_PER_POSITION, &earlier, stop),
        }
    };
    let counts: Vec<_> = (0..=line.len()).collect();
    if is_winnable(&line.len()) { Some(line.len()) } else { counts.partition_point(is_winnable).checked_sub(1) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_is_winnable_and_the_move_after_it_is_not_known_to_be() {
        let mut game = Game::from_record("suits: 4\nseed: 1\nmoves: d u").unwrap();
        assert_eq!(last_winnable(&game, &|| false), Some(0));
        while let Some(hint) = game.view().hints().first() {
            game.play(hint.action).unwrap();
        }
        let last = last_winnable(&game, &|| false).unwrap();
        let wins_after = |moves: usize| {
            let earlier = Game::replay(game.deal().clone(), &game.standing_actions()[..moves]).unwrap();
            is_won_within(BUDGET_PER_POSITION, &earlier, &|| false)
        };
        assert_eq!((wins_after(last), wins_after(last + 1)), (true, false));
        assert_eq!(last_winnable(&game, &|| true), Some(0), "out of time, only the start is known");
    }
}
