//! The client's one way out. A machine asks for an [`Effect`], and the result comes back later as an [`Event`].

use std::ops::Range;

use protocol::worker::{Answer, Question, Topic};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::cue::Cue;
use crate::storage::{Operation, Outcome, Store};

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

#[derive(Clone, Debug, PartialEq)]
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
    /// Send JSON to the server.
    Post {
        ticket: Ticket,
        path: &'static str,
        body: String,
    },
    /// Ask a worker.
    Think(Ticket, Question),
    /// Stop that worker, and send no answer.
    StopThinking(Ticket),
    /// Send [`Event::Woke`] when the steady clock reads this.
    Wake(u64),
    Cue(Cue),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The page is ready for effects. It comes first, and once.
    Started,
    Stored(Ticket, Outcome),
    /// Another tab has changed this key of the owner's localStorage.
    ChangedElsewhere(String),
    /// Nothing if the server couldn't be reached.
    Replied(Ticket, Option<Response>),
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

#[derive(Clone, Debug, PartialEq)]
pub struct Response {
    pub status: u16,
    pub body: String,
}

/// What a machine knows of the world, and the effects that it has asked for.
pub(crate) struct Port {
    pub now: Moment,
    pub is_hidden: bool,
    effects: Vec<Effect>,
    tickets: u32,
    /// For ids, deal numbers and waits, none of which is a secret.
    random: Xoshiro256PlusPlus,
}

impl Port {
    pub fn new(seed: [u8; 32]) -> Self {
        let random = Xoshiro256PlusPlus::from_seed(seed);
        Self { now: Moment::default(), is_hidden: false, effects: Vec::new(), tickets: 0, random }
    }

    pub fn begin(&mut self, now: Moment, event: Option<&Event>) {
        self.now = Moment { steady: now.steady.max(self.now.steady), ..now };
        match event {
            // A browser's timers and its clock are rounded apart, and an alarm mustn't be missed by a millisecond.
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

    pub fn cue(&mut self, cue: Cue) {
        self.ask(Effect::Cue(cue));
    }

    pub fn store(&mut self, owner: &str, store: Store, operation: Operation) -> Ticket {
        let ticket = self.ticket();
        self.ask(Effect::Store { ticket, owner: owner.to_owned(), store, operation });
        ticket
    }

    pub fn post(&mut self, path: &'static str, body: String) -> Ticket {
        let ticket = self.ticket();
        self.ask(Effect::Post { ticket, path, body });
        ticket
    }

    pub fn think(&mut self, topic: Topic, record: String) -> Ticket {
        let ticket = self.ticket();
        self.ask(Effect::Think(ticket, Question { topic, record }));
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

/// A time at which a machine has something to do.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Alarm(Option<u64>);

impl Alarm {
    pub fn after(ms: u64, port: &mut Port) -> Self {
        let due = port.now.steady + ms;
        port.ask(Effect::Wake(due));
        Self(Some(due))
    }

    pub fn is_set(self) -> bool {
        self.0.is_some()
    }

    /// True once, when the time has come.
    pub fn rings(&mut self, port: &Port) -> bool {
        self.0.take_if(|due| *due <= port.now.steady).is_some()
    }
}

/// Waits longer after each failure, and up to as long again at random, so that browsers don't return in a crowd.
#[derive(Default)]
pub(crate) struct Backoff {
    wait_ms: u64,
    alarm: Alarm,
}

impl Backoff {
    const FIRST_MS: u64 = 2000;
    const LONGEST_MS: u64 = 15_000;

    pub fn fail(&mut self, port: &mut Port) {
        self.wait_ms = (self.wait_ms * 2).clamp(Self::FIRST_MS, Self::LONGEST_MS);
        self.alarm = Alarm::after(self.wait_ms + port.random() % self.wait_ms, port);
    }

    pub fn succeed(&mut self) {
        *self = Self::default();
    }

    /// Something has changed, so the next try needn't wait.
    pub fn hurry(&mut self) {
        self.alarm = Alarm::default();
    }

    pub fn is_failing(&self) -> bool {
        self.wait_ms > 0
    }

    pub fn allows_a_try(&mut self, port: &Port) -> bool {
        self.alarm.rings(port) || !self.alarm.is_set()
    }
}
