//! What the worker would take too long over.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use engine::{Action, Deal, Game, Grade, Variant};
use protocol::coach::Review;
use protocol::worker::{Answer, Question, Topic};

/// A win of the first one-suit deal.
pub fn solution() -> &'static [Action] {
    static SOLUTION: LazyLock<Vec<Action>> = LazyLock::new(|| {
        let verdict = solver::solve(&Game::new(Deal::numbered(Variant::default(), 1)), 1_000_000, &|| false);
        let solver::Verdict::Won(actions) = verdict else { panic!("the deal can be won") };
        actions
    });
    &SOLUTION
}

/// The rest of that win, if the game is on its way there.
pub fn rest_of_solution(game: &Game) -> Option<&'static [Action]> {
    let is_that_deal = (game.deal().variant(), game.deal().seed()) == (Variant::default(), Some(1));
    solution().strip_prefix(&game.standing_actions()[..]).filter(|_| is_that_deal)
}

/// Every number gives one of a few real puzzles.
pub fn puzzle(number: u32) -> Answer {
    static PUZZLES: LazyLock<Mutex<HashMap<u32, Answer>>> = LazyLock::new(Mutex::default);
    let find =
        |&number: &u32| worker::answer(&Question { topic: Topic::Puzzle(number), record: String::new() }, &|| false);
    PUZZLES.lock().unwrap().entry(number % 3 * 3).or_insert_with_key(find).clone()
}

pub fn known_answer(question: &Question) -> Option<Answer> {
    let game = || Game::from_record(&question.record).ok();
    match question.topic {
        Topic::Puzzle(number) => Some(puzzle(number)),
        Topic::Solve | Topic::Shorten => Some(Answer::Won(rest_of_solution(&game()?)?.to_vec())),
        Topic::Chance => Some(Answer::Number(50)),
        Topic::Report => Some(Answer::Report(Review::default().report(&game()?, Grade::Medium))),
        _ => None,
    }
}
