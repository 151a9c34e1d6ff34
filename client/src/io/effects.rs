use std::ops::Range;

use protocol::Failure;
use protocol::worker::{Answer, Question, Topic};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::io::page::PageEffect;
use crate::io::server::{Call, Reply};
use crate::io::storage::{Operation, Outcome, Store};

pub const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// A reading of both clocks, in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moment {
    /// Since 1970, by a clock that may be wrong and may be set back.
    pub date: u64,
    /// Since the page opened, by one that only goes forward.
    pub steady: u64,
    /// How far the player's own time is ahead of UTC.
    pub utc_offset: i64,
}

impl Moment {
    /// The player's own date, in days since 1970.
    pub fn today(self) -> u32 {
        (self.local() / DAY_MS) as u32
    }

    pub(crate) fn until_midnight(self) -> u64 {
        DAY_MS - self.local() % DAY_MS
    }

    fn local(self) -> u64 {
        self.date.saturating_add_signed(self.utc_offset)
    }
}

/// Names an effect, so that its result finds whoever asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(u32);

/// What a page runs.
pub trait Machine {
    type Input: From<Event>;

    /// The one way in.
    fn update(&mut self, input: Self::Input, now: Moment) -> Vec<Effect>;
}

#[derive(Clone, Debug)]
pub enum Effect {
    Store {
        ticket: Ticket,
        owner: String,
        store: Store,
        operation: Operation,
    },
    /// Ask the browser never to evict what is stored.
    Persist,
    /// Add this to the export that is being written. Once it is whole, have the browser save it as a file.
    Download {
        text: String,
        is_first: bool,
        is_last: bool,
    },
    /// Read these bytes of the file that the player has chosen to import.
    ReadFile(Ticket, Range<usize>),
    Call(Ticket, Call),
    AskWorker(Ticket, Question),
    /// Stop that worker, and send no answer.
    StopWorker(Ticket),
    /// Send [`Event::Woke`] when the steady clock reads this.
    Wake(u64),
    Page(PageEffect),
}

#[derive(Clone, Debug)]
pub enum Event {
    /// The page is ready for effects. It comes first, and once.
    Started,
    /// This browser deletes what a site has stored, after a week without a visit.
    MayBeEvicted,
    Stored(Ticket, Outcome),
    /// Another tab has changed this key of the owner's localStorage.
    ChangedElsewhere(String),
    Replied(Ticket, Result<Reply, Failure>),
    /// Nothing if the worker couldn't be loaded, or ran out of memory.
    Answered(Ticket, Option<Answer>),
    /// Nothing if the file can't be read.
    FileRead(Ticket, Option<Vec<u8>>),
    Woke(u64),
    /// The page is out of sight, and may never come back.
    Hidden,
    Shown,
    /// The window has the focus again, or the network is back.
    Reconnected,
}

/// What a machine knows of the world, and the effects that it has asked for.
pub(crate) struct Io {
    pub now: Moment,
    pub is_hidden: bool,
    effects: Vec<Effect>,
    tickets: u32,
    /// For ids, deal numbers and waits, none of which is a secret.
    random: Xoshiro256PlusPlus,
}

impl Io {
    pub fn new(seed: [u8; 32]) -> Self {
        let random = Xoshiro256PlusPlus::from_seed(seed);
        Self { now: Moment::default(), is_hidden: false, effects: Vec::new(), tickets: 0, random }
    }

    pub fn begin(&mut self, now: Moment, event: Option<&Event>) {
        self.now = Moment { steady: now.steady.max(self.now.steady), ..now };
        match event {
            // A browser's timers and its clock are rounded apart, and a timer mustn't be missed by a millisecond.
            Some(&Event::Woke(due)) => self.now.steady = self.now.steady.max(due),
            Some(Event::Hidden) => self.is_hidden = true,
            Some(Event::Shown) => self.is_hidden = false,
            _ => {}
        }
    }

    pub fn finish(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn random(&mut self) -> u64 {
        self.random.next_u64()
    }

    pub fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn page(&mut self, effect: PageEffect) {
        self.ask(Effect::Page(effect));
    }

    pub fn store(&mut self, owner: &str, store: Store, operation: Operation) -> Ticket {
        let ticket = self.ticket();
        self.ask(Effect::Store { ticket, owner: owner.to_owned(), store, operation });
        ticket
    }

    pub fn call(&mut self, call: Call) -> Ticket {
        let ticket = self.ticket();
        self.ask(Effect::Call(ticket, call));
        ticket
    }

    pub fn ask_worker(&mut self, topic: Topic, record: String) -> Ticket {
        let ticket = self.ticket();
        self.ask(Effect::AskWorker(ticket, Question { topic, record }));
        ticket
    }

    pub fn read_file(&mut self, bytes: Range<usize>) -> Ticket {
        let ticket = self.ticket();
        self.ask(Effect::ReadFile(ticket, bytes));
        ticket
    }

    fn ticket(&mut self) -> Ticket {
        self.tickets += 1;
        Ticket(self.tickets)
    }
}
