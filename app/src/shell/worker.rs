//! The Web Workers in which the solver and the coach run. Each question has one to itself.

use std::cell::RefCell;

use client::Ticket;
use futures_util::future::join;
use js_sys::Promise;
use protocol::worker::{Answer, Question};
use wasm_bindgen_futures::JsFuture;
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use web_sys::wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};

use super::browser;

/// After a search this long a worker holds too much memory to keep.
const LONG_SEARCH_MS: u64 = 500;

#[derive(Default)]
pub struct Workers {
    busy: RefCell<Vec<(Ticket, Worker)>>,
    idle: RefCell<Option<Worker>>,
}

impl Workers {
    /// The answer is nothing if a worker couldn't be loaded, or ran out of memory.
    pub fn ask(&self, ticket: Ticket, question: &Question) -> impl Future<Output = Option<Answer>> + use<> {
        let new =
            || Worker::new_with_options(&browser::asset("solver-worker.js"), &browser::options(r#"{"type":"module"}"#));
        let reply = self.idle.take().or_else(|| new().ok()).map(|worker| {
            let reply = Promise::new(&mut |resolve, reject| {
                worker.set_onmessage(Some(&resolve));
                worker.set_onerror(Some(&reject));
            });
            _ = worker.post_message(&serde_json::to_string(question).expect("every key is text").into());
            self.busy.borrow_mut().push((ticket, worker));
            JsFuture::from(reply)
        });
        async {
            let (reply, read) = join(reply?, answer_reader()).await;
            read.ok()?(&reply.ok()?.unchecked_into::<MessageEvent>().data().as_string()?)
        }
    }

    /// Keeps a worker that has answered for the next question.
    pub fn release(&self, ticket: Ticket, took_ms: u64) {
        match self.take(ticket) {
            Some(worker) if took_ms < LONG_SEARCH_MS && self.idle.borrow().is_none() => {
                _ = self.idle.replace(Some(worker))
            }
            other => other.iter().for_each(Worker::terminate),
        }
    }

    pub fn stop(&self, ticket: Ticket) {
        self.take(ticket).iter().for_each(Worker::terminate);
    }

    fn take(&self, ticket: Ticket) -> Option<Worker> {
        self.busy.borrow_mut().extract_if(.., |busy| busy.0 == ticket).next().map(|(_, worker)| worker)
    }
}

/// Its code is fetched beside the worker's.
#[wasm_split(worker_answers, fallible)]
fn answer_reader() -> Result<fn(&str) -> Option<Answer>, SplitLoaderError> {
    Ok(|json| serde_json::from_str(json).ok())
}
