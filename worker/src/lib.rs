//! Answers the table's questions for the solver and the coach, through `app/js/thinker.js`.
//!
//! Budgets count positions, so every browser gets the same answer unless it is slow enough to reach the time limit.

mod budget;
mod hindsight;

use budget::{DEAL_BUDGET, SHORTEN_BUDGET, SOLVE_BUDGET, is_won_within};
use engine::{Deal, Game};
use protocol::worker::{Answer, Question, Topic};
use solver::Verdict;
use wasm_bindgen::prelude::*;

const TIME_LIMIT_MS: f64 = 15_000.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Takes a [`Question`] and gives an [`Answer`], both as JSON.
#[wasm_bindgen]
pub fn think(question: &str) -> String {
    let question = serde_json::from_str(question).expect_throw("the table sends its own questions");
    let deadline = now() + TIME_LIMIT_MS;
    serde_json::to_string(&answer(&question, &|| now() > deadline)).expect_throw("every key is text")
}

/// A search gives up once `stop` is true.
pub fn answer(question: &Question, stop: &dyn Fn() -> bool) -> Answer {
    let game = match Game::from_record(&question.record) {
        Ok(game) => game,
        Err(cause) => return Answer::Unreadable(cause.to_string()),
    };
    let solve = || solver::solve(&game, SOLVE_BUDGET, stop);
    let found = match question.topic {
        Topic::Solve => Some(verdict(solve())),
        Topic::Shorten => Some(match solver::shorten(&game, SHORTEN_BUDGET, stop) {
            Verdict::Unknown => verdict(solve()),
            found => verdict(found),
        }),
        Topic::LastWinnable => hindsight::last_winnable(&game, stop).map(|moves| Answer::Number(moves as u32)),
        Topic::Advise => solver::advise(game.view()).map(|advice| Answer::Advice(advice.action, advice.rationale)),
        Topic::WinnableDeal => winnable_deal(game.deal()).map(Answer::Number),
        Topic::Read => Some(Answer::Game(game.deal().clone(), game.actions().to_vec(), game.seconds_left())),
    };
    found.unwrap_or(Answer::Unknown)
}

fn verdict(verdict: Verdict) -> Answer {
    match verdict {
        Verdict::Won(actions) => Answer::Won(actions),
        Verdict::Lost => Answer::Lost,
        Verdict::Unknown => Answer::Unknown,
    }
}

fn winnable_deal(from: &Deal) -> Option<u32> {
    let is_winnable =
        |&seed: &u32| is_won_within(DEAL_BUDGET, &Game::new(Deal::numbered(from.variant(), seed)), &|| false);
    std::iter::successors(from.seed(), |seed| Some(seed.wrapping_add(1))).find(is_winnable)
}
