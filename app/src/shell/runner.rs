//! The loop: an input goes into the client, its effects are carried out, and the page is drawn once all is still.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use client::cue::Cue;
use client::storage::{GUEST, Outcome, Store};
use client::{Effect, Event, Moment, Ticket};
use js_sys::Function;
use leptos::prelude::{document, window};
use web_sys::StorageEvent;

use super::{browser, files, io, local_storage};

/// One of the client's pages, with the part of the document that shows it.
pub trait Program: 'static {
    type Input: 'static;

    fn input(event: Event) -> Self::Input;
    fn update(&mut self, input: Self::Input, now: Moment) -> Vec<Effect>;
    fn cue(&mut self, _cue: Cue) {}
    fn draw(&mut self);
}

pub struct Runner<P: Program> {
    pub program: RefCell<P>,
    /// Drawing can cause an input, such as a change of focus, which has to wait its turn.
    waiting: RefCell<Vec<P::Input>>,
    /// What stops each worker that is thinking.
    workers: RefCell<Vec<(Ticket, Function)>>,
    has_asked_to_persist: Cell<bool>,
}

/// Has `program` hear of what happens to its page. It begins at the [`Event::Started`] that the caller sends.
pub fn run<P: Program>(program: P) -> Rc<Runner<P>> {
    let (program, waiting) = (RefCell::new(program), RefCell::default());
    let runner =
        Rc::new(Runner { program, waiting, workers: RefCell::default(), has_asked_to_persist: Cell::default() });
    let pass_on = |name, event: fn(web_sys::Event) -> Option<Event>| {
        let runner = Rc::clone(&runner);
        browser::listen(&window(), name, move |heard| event(heard).into_iter().for_each(|event| runner.hear(event)));
    };
    pass_on("storage", |event| {
        let key = wasm_bindgen::JsCast::unchecked_into::<StorageEvent>(event).key()?;
        Some(Event::ChangedElsewhere(key.strip_prefix(&local_storage::prefix(&browser::owner()))?.to_owned()))
    });
    pass_on("pagehide", |_| Some(Event::Hidden));
    pass_on("online", |_| Some(Event::Reconnected));
    pass_on("focus", |_| Some(Event::Reconnected));
    let shown = Rc::clone(&runner);
    browser::listen(&document(), "visibilitychange", move |_: web_sys::Event| {
        shown.hear(if document().hidden() { Event::Hidden } else { Event::Shown });
    });
    runner
}

impl<P: Program> Runner<P> {
    pub fn start(self: &Rc<Self>) {
        self.hear(Event::Started);
        if document().hidden() {
            self.hear(Event::Hidden);
        }
    }

    pub fn send(self: &Rc<Self>, input: P::Input) {
        self.waiting.borrow_mut().insert(0, input);
        let Ok(mut program) = self.program.try_borrow_mut() else { return };
        while !self.waiting.borrow().is_empty() {
            while let Some(input) = self.next() {
                for effect in program.update(input, browser::now()) {
                    self.perform(effect, &mut program);
                }
            }
            program.draw();
        }
    }

    fn release_worker(&self, ticket: Ticket) -> Option<Function> {
        let mut workers = self.workers.borrow_mut();
        let place = workers.iter().position(|worker| worker.0 == ticket)?;
        Some(workers.swap_remove(place).1)
    }

    fn next(&self) -> Option<P::Input> {
        self.waiting.borrow_mut().pop()
    }

    fn hear(self: &Rc<Self>, event: Event) {
        self.send(P::input(event));
    }

    fn perform(self: &Rc<Self>, effect: Effect, program: &mut P) {
        let runner = Rc::clone(self);
        // It goes ahead of any input that is waiting, so that a move is saved before anything else happens.
        let answer_now = |event| self.waiting.borrow_mut().push(P::input(event));
        match effect {
            Effect::Store { ticket, owner, .. }
                if owner != GUEST && local_storage::has_signed_out(&browser::owner()) =>
            {
                answer_now(Event::Stored(ticket, Outcome::SignedOut));
            }
            Effect::Store { ticket, owner, store: Store::LocalStorage, operation } => {
                answer_now(Event::Stored(ticket, local_storage::perform(&owner, operation).unwrap_or(Outcome::Failed)));
            }
            Effect::Store { ticket, owner, store: Store::IndexedDb, operation } => {
                io::indexed_db(&owner, operation, move |outcome| runner.hear(Event::Stored(ticket, outcome)));
            }
            Effect::Post { ticket, path, body } => {
                io::post(path, &body, move |reply| runner.hear(Event::Replied(ticket, reply)))
            }
            Effect::Think(ticket, question) => {
                let stop = io::think(&question, move |answer| {
                    runner.release_worker(ticket);
                    runner.hear(Event::Answered(ticket, answer));
                });
                self.workers.borrow_mut().push((ticket, stop));
            }
            Effect::StopThinking(ticket) => _ = self.release_worker(ticket).map(|stop| stop.call0(&stop)),
            Effect::Wake(due) => {
                browser::after(due.saturating_sub(browser::now().steady), move || runner.hear(Event::Woke(due)));
            }
            Effect::Persist if self.has_asked_to_persist.replace(true) => {}
            // A plain-HTTP site has no storage manager, which makes this an error.
            Effect::Persist => _ = window().navigator().storage().persist(),
            Effect::Download { text, is_first, is_last } => _ = files::download(&text, is_first, is_last),
            Effect::ReadFile(ticket, bytes) => {
                wasm_bindgen_futures::spawn_local(async move {
                    runner.hear(Event::FileRead(ticket, files::read(bytes).await))
                });
            }
            Effect::Cue(cue) => program.cue(cue),
        }
    }
}
