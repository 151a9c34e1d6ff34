//! The questions that the table asks of the solver and the coach, through `app/js/thinker.js`.
//!
//! Each takes a game record and answers in a line of text. Budgets count positions, so every browser gets the same
//! answer unless it is slow enough to reach the time limit.

mod hindsight;

use engine::{Action, Deal, Game};
use solver::Verdict;
use wasm_bindgen::prelude::*;

const SOLVE_BUDGET: u64 = 20_000_000;
const SHORTEN_BUDGET: u64 = 3_000_000;
/// Enough for all but the hardest deals, which are passed over.
const DEAL_BUDGET: u64 = 4_000_000;
const TIME_LIMIT_MS: f64 = 15_000.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

fn time_limit() -> impl Fn() -> bool {
    let deadline = now() + TIME_LIMIT_MS;
    move || now() > deadline
}

fn read(record: &str) -> Game {
    Game::from_record(record).expect_throw("the table sends its own records")
}

fn write(verdict: Verdict) -> String {
    match verdict {
        Verdict::Won(actions) => actions.iter().fold("won".to_owned(), |text, action| format!("{text} {action}")),
        Verdict::Lost => "lost".to_owned(),
        Verdict::Unknown => "unknown".to_owned(),
    }
}

/// `won` and the actions, `lost`, or `unknown`.
#[wasm_bindgen]
pub fn solve(record: &str) -> String {
    write(solver::solve(&read(record), SOLVE_BUDGET, &time_limit()))
}

/// As [`solve`], with a shorter win where one is soon found.
#[wasm_bindgen]
pub fn shorten(record: &str) -> String {
    match solver::shorten(&read(record), SHORTEN_BUDGET, &time_limit()) {
        Verdict::Unknown => solve(record),
        verdict => write(verdict),
    }
}

/// How many of the moves that stand can be kept with a win still known, or nothing if none is known from the start.
#[wasm_bindgen]
pub fn last_winnable(record: &str) -> String {
    hindsight::last_winnable(&read(record), &time_limit()).map_or(String::new(), |moves| moves.to_string())
}

/// The coach's action and reason, or nothing.
#[wasm_bindgen]
pub fn advise(record: &str) -> String {
    solver::advise(read(record).view()).map_or(String::new(), |advice| format!("{} {}", advice.action, advice.reason))
}

/// The first deal number, from the record's upwards, that is proven winnable.
#[wasm_bindgen]
pub fn winnable_deal(record: &str) -> String {
    let from = read(record).deal().clone();
    let is_winnable =
        |&seed: &u32| wins(&Game::new(Deal::numbered(from.variant(), seed)), DEAL_BUDGET, &|| false).is_some();
    let mut seeds = std::iter::successors(from.seed(), |seed| Some(seed.wrapping_add(1)));
    seeds.find(is_winnable).unwrap_or_default().to_string()
}

fn wins(game: &Game, budget: u64, stop: &dyn Fn() -> bool) -> Option<Vec<Action>> {
    if let Verdict::Won(actions) = solver::solve(game, budget, stop) { Some(actions) } else { None }
}
