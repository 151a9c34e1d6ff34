//! The browser's way to the solver and the coach, which think in a Web Worker so that no frame waits for them.

pub mod deals;

use std::cell::Cell;

use engine::{Action, Game};
use js_sys::{Array, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Worker, WorkerOptions, WorkerType};

use crate::browser;

/// After a search this long a worker holds too much memory to keep.
const LONG_SEARCH_MS: u64 = 500;

thread_local! {
    static IDLE: Cell<Option<Worker>> = const { Cell::new(None) };
    static BUSY: [Cell<Option<Worker>>; 3] = const { [const { Cell::new(None) }; 3] };
}

/// What a worker is thinking for. Each purpose has one question at a time.
#[derive(Clone, Copy)]
pub enum Purpose {
    Help,
    Analysis,
    NextDeal,
}

pub enum Verdict {
    Won(Vec<Action>),
    Lost,
    Unknown,
}

/// The worker couldn't be loaded, or ran out of memory.
pub struct Unavailable;

impl Purpose {
    /// Stops the search at once. Whoever awaits its answer is never woken.
    pub fn cancel(self) {
        if let Some(worker) = self.replace(None) {
            worker.terminate();
        }
    }

    pub async fn solve(self, game: &Game, wants_short: bool) -> Result<Verdict, Unavailable> {
        let answer = self.ask(if wants_short { "shorten" } else { "solve" }, game).await?;
        let mut words = answer.split(' ');
        Ok(match words.next() {
            Some("won") => Verdict::Won(words.filter_map(|word| word.parse().ok()).collect()),
            Some("lost") => Verdict::Lost,
            _ => Verdict::Unknown,
        })
    }

    /// How many of the standing moves can be kept with a win still known.
    pub async fn last_winnable(self, game: &Game) -> Result<Option<u32>, Unavailable> {
        Ok(self.ask("last_winnable", game).await?.parse().ok())
    }

    pub async fn advise(self, game: &Game) -> Result<Option<(Action, String)>, Unavailable> {
        let answer = self.ask("advise", game).await?;
        Ok(answer.split_once(' ').and_then(|(action, reason)| Some((action.parse().ok()?, reason.to_owned()))))
    }

    async fn ask(self, question: &str, game: &Game) -> Result<String, Unavailable> {
        self.cancel();
        let worker = IDLE.take().map_or_else(start_worker, Ok).map_err(|_| Unavailable)?;
        self.replace(Some(worker.clone()));
        let reply = Promise::new(&mut |answer, fail| {
            worker.set_onmessage(Some(&answer));
            worker.set_onerror(Some(&fail));
        });
        let began = browser::steady_now();
        _ = worker.post_message(&Array::of2(&question.into(), &game.to_record().into()));
        let answer = JsFuture::from(reply).await.and_then(|event| Reflect::get(&event, &"data".into()));
        let answer = answer.ok().and_then(|data| data.as_string());

        self.replace(None);
        let is_worth_keeping = answer.is_some() && browser::steady_now() - began < LONG_SEARCH_MS;
        if let Some(spare) = if is_worth_keeping { IDLE.replace(Some(worker)) } else { Some(worker) } {
            spare.terminate();
        }
        answer.ok_or(Unavailable)
    }

    fn replace(self, worker: Option<Worker>) -> Option<Worker> {
        BUSY.with(|busy| busy[self as usize].replace(worker))
    }
}

fn start_worker() -> Result<Worker, JsValue> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    Worker::new_with_options(
        &(browser::root().get_attribute("data-assets").unwrap_or_default() + "/thinker.js"),
        &options,
    )
}
