//! Leads someone through a game from elsewhere: first to its unknown cards, and then to a win.

use engine::{Action, Game, RecordError, Sketch};
use protocol::worker::Answer;
use solver::Verdict;

use crate::budget::{GUESS_BUDGET, SHORTEN_BUDGET, SOLVE_BUDGET};
use crate::hindsight::last_winnable;

/// How many ways the unknown cards are supposed to lie, before going further back; and then from the start.
const GUESSES: usize = 2;
const LAST_GUESSES: usize = 24;

pub fn line(record: &str, stop: &dyn Fn() -> bool) -> Result<Answer, RecordError> {
    let (sketch, played) = Sketch::from_record(record)?;
    Ok(match sketch.deal() {
        Some(deal) => solution(&Game::replay(deal, &played)?, stop),
        None => uncovering(&sketch, &played, stop).map_or(Answer::Unknown, Answer::Plan),
    })
}

fn solution(game: &Game, stop: &dyn Fn() -> bool) -> Answer {
    let (played, kept) = (game.standing_actions(), last_winnable(game, stop));
    let earlier = Game::replay(game.deal().clone(), &played[..kept.unwrap_or(0)]).expect("standing moves are legal");
    match solver::shorten(&earlier, if kept.is_some() { SHORTEN_BUDGET } else { SOLVE_BUDGET }, stop) {
        Verdict::Won(line) => Answer::Plan(after_undoing(played.len() - kept.unwrap_or(0), &line)),
        Verdict::Lost => Answer::Lost,
        Verdict::Unknown => Answer::Unknown,
    }
}

/// A win turns every card up. So a win with the unknown cards guessed reaches one of them, and is legal that far.
fn uncovering(sketch: &Sketch, played: &[Action], stop: &dyn Fn() -> bool) -> Option<Vec<Action>> {
    let steps_back = [0].into_iter().chain((3..).map(|power| 1 << power)).take_while(|&undos| undos < played.len());
    let tries = steps_back.flat_map(|undos| [undos; GUESSES]).chain([played.len(); LAST_GUESSES]);
    (1..).zip(tries).find_map(|(guess, undos)| {
        let kept = &played[..played.len() - undos];
        let game = Game::replay(guessed(sketch, guess)?.deal()?, kept).ok()?;
        let Verdict::Won(win) = solver::solve(&game, GUESS_BUDGET, stop) else { return None };
        let mut real = sketch.replay(kept).ok()?;
        let last = win.iter().position(|&action| real.play(action).is_ok() && real.view().awaited().is_some())?;
        Some(after_undoing(undos, &win[..=last]))
    })
}

fn guessed(sketch: &Sketch, guess: u32) -> Option<Sketch> {
    let mut cards: Vec<_> = (1_u32..).zip(sketch.unplaced().ok()?).collect();
    cards.sort_by_key(|&(place, _)| (place * guess).wrapping_mul(0x9E37_79B9).wrapping_pow(2));
    let mut whole = sketch.clone();
    whole.cards_mut().filter(|card| card.is_none()).zip(cards).for_each(|(place, (_, card))| *place = Some(card));
    Some(whole)
}

fn after_undoing(undos: usize, line: &[Action]) -> Vec<Action> {
    [&vec![Action::Undo; undos], line].concat()
}
