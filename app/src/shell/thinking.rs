//! The Web Workers in which the solver and the coach think, so that no frame waits for them.

use std::cell::{Cell, RefCell};

use client::Ticket;
use js_sys::{Promise, Reflect};
use protocol::worker::{Answer, Question};
use wasm_bindgen_futures::JsFuture;
use web_sys::Worker;

use super::browser;

/// After a search this long a worker holds too much memory to keep.
const LONG_SEARCH_MS: u64 = 500;

#[derive(Default)]
pub struct Workers {
    idle: Cell<Option<Worker>>,
    busy: RefCell<Vec<(Ticket, Worker)>>,
}

impl Workers {
    /// Nothing if a worker couldn't be loaded, or ran out of memory. If it is stopped, this never returns.
    pub async fn ask(&self, ticket: Ticket, question: &Question) -> Option<Answer> {
        let worker = self.idle.take().or_else(start)?;
        self.busy.borrow_mut().push((ticket, worker.clone()));
        let reply = Promise::new(&mut |answer, fail| {
            worker.set_onmessage(Some(&answer));
            worker.set_onerror(Some(&fail));
        });
        let began = browser::now().steady;
        worker.post_message(&serde_json::to_string(question).ok()?.into()).ok()?;
        let data = JsFuture::from(reply).await.and_then(|event| Reflect::get(&event, &"data".into()));
        let answer = data.ok().and_then(|data| serde_json::from_str(&data.as_string()?).ok());

        let worker = self.release(ticket)?;
        let is_worth_keeping = answer.is_some() && browser::now().steady - began < LONG_SEARCH_MS;
        if let Some(spare) = if is_worth_keeping { self.idle.replace(Some(worker)) } else { Some(worker) } {
            spare.terminate();
        }
        answer
    }

    pub fn stop(&self, ticket: Ticket) {
        self.release(ticket).inspect(|worker| worker.terminate());
    }

    fn release(&self, ticket: Ticket) -> Option<Worker> {
        let mut busy = self.busy.borrow_mut();
        let place = busy.iter().position(|(each, _)| *each == ticket)?;
        Some(busy.swap_remove(place).1)
    }
}

fn start() -> Option<Worker> {
    let address = browser::root().get_attribute("data-assets")? + "/thinker.js";
    Worker::new_with_options(&address, &browser::options(r#"{"type":"module"}"#)).ok()
}
