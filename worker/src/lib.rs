//! Answers the table's questions for the solver and the coach, through `app/js/solver-worker.js`.
//!
//! Budgets count positions, so every browser gets the same answer unless it is slow enough to reach the time limit.

mod budget;
mod guide;
mod hindsight;
mod review;

use budget::{DEAL_BUDGET, SHORTEN_BUDGET, SOLVE_BUDGET, is_won_within};
use engine::{Action, Deal, Game, Grade, Progress, RecordError, View};
use protocol::worker::{Answer, Prospect, Question, Topic};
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
    find(question, stop).ok().flatten().unwrap_or(Answer::Unknown)
}

fn find(question: &Question, stop: &dyn Fn() -> bool) -> Result<Option<Answer>, RecordError> {
    let game = || Game::from_record(&question.record);
    let seen = || Progress::from_record(&question.record);
    Ok(match question.topic {
        Topic::Solve => Some(verdict(solver::solve(&game()?, SOLVE_BUDGET, stop))),
        Topic::Shorten => Some(shorten(&game()?, stop)),
        Topic::LastWinnable => hindsight::last_winnable(&game()?, stop).map(|moves| Answer::Number(moves as u32)),
        Topic::Advise => solver::advise(seen()?.view()).map(|advice| Answer::Advice(advice.plan, advice.rationale)),
        Topic::Prospect => Some(Answer::Prospect(prospect(seen()?.view()))),
        Topic::Chance => Some(Answer::Number(percent(solver::chance(seen()?.view())))),
        Topic::Review => Some(Answer::Review(review::of(&game()?))),
        Topic::Report => Some(Answer::Report(review::report(&game()?))),
        Topic::Drill => Some(solver::solution(game()?.view())).filter(|plan| !plan.is_empty()).map(Answer::Plan),
        Topic::Judge(moves) => review::judge(&game()?, moves as usize).map(Answer::Judged),
        Topic::Grade => Some(Answer::Grade(solver::grade(game()?.deal()).grade)),
        Topic::PlayOn => Some(Answer::Plan(solver::play_on(&mut game()?))),
        Topic::WinnableDeal => winnable_deal(game()?.deal(), None).map(Answer::Number),
        Topic::GradedDeal(grade) => winnable_deal(game()?.deal(), Some(grade)).map(Answer::Number),
        Topic::Puzzle(number) => {
            let solver::Puzzle { game, goal, solution, .. } = solver::puzzle(number);
            Some(Answer::Puzzle(game.deal().clone(), game.actions().to_vec(), goal, solution))
        }
        Topic::Guide => Some(guide::line(&question.record, stop)?),
    })
}

fn prospect(view: &View) -> Prospect {
    let would_move = || solver::advise(view).is_some_and(|advice| matches!(advice.action, Action::Move(_)));
    match solver::progress(view).is_empty() {
        true => Prospect::Nothing,
        false if would_move() => Prospect::More,
        false => Prospect::WouldDeal,
    }
}

fn shorten(game: &Game, stop: &dyn Fn() -> bool) -> Answer {
    verdict(match solver::shorten(game, SHORTEN_BUDGET, stop) {
        Verdict::Unknown => solver::solve(game, SOLVE_BUDGET, stop),
        found => found,
    })
}

/// Only what is certain is 0 or 100.
fn percent(chance: f32) -> u32 {
    let rounded = (100.0 * chance).round() as u32;
    if 0.0 < chance && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}

fn verdict(verdict: Verdict) -> Answer {
    match verdict {
        Verdict::Won(actions) => Answer::Won(actions),
        Verdict::Lost => Answer::Lost,
        Verdict::Unknown => Answer::Unknown,
    }
}

fn winnable_deal(from: &Deal, grade: Option<Grade>) -> Option<u32> {
    let suits = |&seed: &u32| {
        let game = Game::new(Deal::numbered(from.variant(), seed));
        grade.is_none_or(|grade| solver::grade(game.deal()).grade == grade)
            && is_won_within(DEAL_BUDGET, &game, &|| false)
    };
    std::iter::successors(from.seed(), |seed| Some(seed.wrapping_add(1))).find(suits)
}
