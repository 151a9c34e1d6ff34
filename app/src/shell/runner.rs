//! The loop: an input goes into the client, its effects are carried out, and the page is drawn once all is still.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::pin::pin;
use std::rc::Rc;

use client::io::page::PageEffect;
use client::io::server::{Call, Reply};
use client::io::storage::{GUEST, Operation, Outcome, Store};
use client::{Effect, Event, Machine};
use futures_util::future::{Either, LocalBoxFuture, select};
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use protocol::Failure;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::worker::Workers;
use super::{browser, files, indexed_db, local_storage};
use crate::api::{self, ApiError};

/// A component's handle on one of the client's machines. On the server, and until it is started, it takes no input.
pub struct Client<M: Machine + 'static>(StoredValue<Option<Rc<Runner<M>>>, LocalStorage>);

impl<M: Machine> Clone for Client<M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M: Machine> Copy for Client<M> {}

impl<M: Machine> Default for Client<M> {
    fn default() -> Self {
        Self(StoredValue::new_local(None))
    }
}

impl<M: Machine> Client<M> {
    /// Once the island is hydrated, makes the machine and runs it. `draw` sets the island's signals.
    pub fn start(
        self,
        make: impl FnOnce() -> M + 'static,
        draw: impl Fn(&M) + 'static,
        on_page: impl Fn(PageEffect) + 'static,
    ) {
        let mut parts = Some((make, Box::new(draw), Box::new(on_page)));
        leptos::prelude::Effect::new(move || {
            let Some((make, draw, on_page)) = parts.take() else { return };
            let (machine, (waiting, workers, has_asked_to_persist)) = (RefCell::new(make()), Default::default());
            self.0.set_value(Some(Rc::new(Runner { machine, draw, on_page, waiting, workers, has_asked_to_persist })));
            self.listen();
            spawn_local(async move {
                if browser::may_evict().await {
                    _ = browser::root().class_list().add_1("may-be-evicted");
                    // Before storage is read, so that an empty one isn't taken as final.
                    self.send(Event::MayBeEvicted);
                }
                self.send(Event::Started);
                if document().hidden() {
                    self.send(Event::Hidden);
                }
            });
        });
    }

    pub fn send(self, input: impl Into<M::Input>) {
        self.0.get_value().inspect(|runner| untrack(|| runner.send(input.into())));
    }

    pub fn with<T>(self, read: impl FnOnce(&M) -> Option<T>) -> Option<T> {
        read(&*self.0.get_value()?.machine.try_borrow().ok()?)
    }

    fn listen(self) {
        window_event_listener(ev::storage, move |event| {
            let prefix = local_storage::prefix(&browser::owner());
            let key = event.key().and_then(|key| Some(key.strip_prefix(&prefix)?.to_owned()));
            key.into_iter().for_each(|key| self.send(Event::ChangedElsewhere(key)));
        });
        window_event_listener(ev::pagehide, move |_| self.send(Event::Hidden));
        window_event_listener(ev::online, move |_| self.send(Event::Reconnected));
        window_event_listener(ev::focus, move |_| self.send(Event::Reconnected));
        window_event_listener(ev::visibilitychange, move |_| {
            self.send(if document().hidden() { Event::Hidden } else { Event::Shown });
        });
    }
}

struct Runner<M: Machine> {
    machine: RefCell<M>,
    draw: Box<dyn Fn(&M)>,
    on_page: Box<dyn Fn(PageEffect)>,
    /// An effect can cause an input, such as a change of focus, which has to wait its turn.
    waiting: RefCell<VecDeque<M::Input>>,
    workers: Workers,
    has_asked_to_persist: Cell<bool>,
}

impl<M: Machine + 'static> Runner<M> {
    fn send(self: &Rc<Self>, input: M::Input) {
        self.waiting.borrow_mut().push_back(input);
        let Ok(mut machine) = self.machine.try_borrow_mut() else { return };
        let next = || self.waiting.borrow_mut().pop_front();
        while !self.waiting.borrow().is_empty() {
            while let Some(input) = next() {
                machine.update(input, browser::now()).into_iter().for_each(|effect| self.perform(effect));
            }
            (self.draw)(&machine);
        }
    }

    /// It goes ahead of any input that is waiting, so that a move is saved before anything else happens.
    fn answer_now(&self, event: Event) {
        self.waiting.borrow_mut().push_front(event.into());
    }

    fn answer_later(self: &Rc<Self>, event: impl Future<Output = Event> + 'static) {
        let runner = Rc::clone(self);
        spawn_local(async move { runner.send(event.await.into()) });
    }

    fn perform(self: &Rc<Self>, effect: Effect) {
        match effect {
            Effect::Store { ticket, owner, .. }
                if owner != GUEST && local_storage::has_signed_out(&browser::owner()) =>
            {
                self.answer_now(Event::Stored(ticket, Outcome::SignedOut));
            }
            Effect::Store { ticket, owner, store: Store::LocalStorage, operation } => {
                self.answer_now(Event::Stored(
                    ticket,
                    local_storage::perform(&owner, operation).unwrap_or(Outcome::Failed),
                ));
            }
            Effect::Store { ticket, owner, store: Store::IndexedDb, operation } => self.answer_later(async move {
                // A move is in localStorage by now, so its frame goes first.
                if matches!(operation, Operation::Write(_)) && !document().hidden() {
                    browser::sleep(0).await;
                }
                Event::Stored(ticket, indexed_db::perform(&owner, operation).await.unwrap_or(Outcome::Failed))
            }),
            Effect::Call(ticket, call) => {
                self.answer_later(async move { Event::Replied(ticket, call_in_time(call).await) })
            }
            Effect::AskWorker(ticket, question) => {
                let (answer, began, runner) =
                    (self.workers.ask(ticket, &question), browser::now().steady, Rc::clone(self));
                self.answer_later(async move {
                    let answer = answer.await;
                    runner.workers.release(ticket, answer.as_ref().map_or(u64::MAX, |_| browser::now().steady - began));
                    Event::Answered(ticket, answer)
                });
            }
            Effect::StopWorker(ticket) => self.workers.stop(ticket),
            Effect::Wake(due) => {
                let wait = browser::sleep(due.saturating_sub(browser::now().steady));
                self.answer_later(async move {
                    wait.await;
                    Event::Woke(due)
                });
            }
            Effect::Persist if self.has_asked_to_persist.replace(true) => {}
            // A plain-HTTP site has no storage manager, which makes this an error.
            Effect::Persist => _ = window().navigator().storage().persist(),
            Effect::Download { text, is_first, is_last } => _ = files::download(&text, is_first, is_last),
            Effect::ReadFile(ticket, bytes) => {
                self.answer_later(async move { Event::FileRead(ticket, files::read(bytes).await) });
            }
            Effect::Page(effect) => (self.on_page)(effect),
        }
    }
}

async fn call_in_time(call: Call) -> Result<Reply, Failure> {
    let reply = async { begin_call(call).await.map_err(|_| Failure::unreachable())?.await.map_err(|error| error.0) };
    match select(pin!(reply), pin!(browser::sleep(api::REQUEST_MS.into()))).await {
        Either::Left((reply, _)) => reply,
        Either::Right(_) => Err(Failure::unreachable()),
    }
}

/// Guests seldom call the server, so that code is fetched when it is first needed.
#[wasm_split(server_calls, fallible)]
fn begin_call(call: Call) -> Result<LocalBoxFuture<'static, Result<Reply, ApiError>>, SplitLoaderError> {
    Ok(Box::pin(api::call(call)))
}
