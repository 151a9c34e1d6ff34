//! Sending one game to the server, again and again until it answers.

use engine::AttemptId;
use protocol::challenge::{Id, Request};
use protocol::{Failure, code};
use serde_json::value::to_raw_value;

use crate::io::server::{Call, Reply};
use crate::io::{Backoff, Event, Io, Ticket};
use crate::player::saves::{Fetched, Saves};

/// How far a result has got.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Delivery {
    /// This browser has no such result.
    #[default]
    Nothing,
    Sending,
    /// It will be sent again by itself.
    Unreachable,
    /// It is in this challenge.
    Made(Id),
    /// With the server's reason.
    Refused(String),
}

/// What a game is sent for.
pub enum Purpose {
    /// With a guest's name, if it is new.
    Create(Option<String>),
    Enter(Id),
}

pub struct Upload {
    game: AttemptId,
    purpose: Purpose,
    ticket: Option<Ticket>,
    backoff: Backoff,
    has_new_answer: bool,
    pub delivery: Delivery,
}

impl Upload {
    pub fn new(game: AttemptId, purpose: Purpose) -> Self {
        Self {
            game,
            purpose,
            ticket: None,
            backoff: Backoff::default(),
            has_new_answer: false,
            delivery: Delivery::Sending,
        }
    }

    pub fn is_on_its_way(&self) -> bool {
        matches!(self.delivery, Delivery::Sending | Delivery::Unreachable)
    }

    pub fn awaits_reply(&self) -> bool {
        self.ticket.is_some()
    }

    /// True once, when the server has taken the game or refused it for good.
    pub fn take_answer(&mut self) -> bool {
        std::mem::take(&mut self.has_new_answer)
    }

    pub fn handle(&mut self, event: &Event, io: &mut Io) {
        match event {
            Event::Shown | Event::Reconnected => self.backoff.hurry(),
            Event::Replied(ticket, response) if self.ticket == Some(*ticket) => {
                self.ticket = None;
                self.delivery = self.read(response).unwrap_or_else(|| {
                    self.backoff.fail(io);
                    Delivery::Unreachable
                });
                self.has_new_answer = !self.is_on_its_way();
            }
            _ => {}
        }
    }

    pub fn poll(&mut self, saves: &mut Saves, io: &mut Io) {
        if !self.is_on_its_way() || self.ticket.is_some() || !saves.is_loaded() || !self.backoff.allows_a_try(io) {
            return;
        }
        let attempt = match saves.fetch(self.game) {
            Fetched::Found(attempt) => attempt,
            Fetched::Missing => return self.delivery = Delivery::Nothing,
            Fetched::Loading | Fetched::Unreadable => return,
        };
        let (name, challenge) = match &self.purpose {
            Purpose::Create(name) => (name.clone(), None),
            Purpose::Enter(id) => (None, Some(id.clone())),
        };
        let is_retry = saves.entry(attempt.deal()).is_some_and(|entry| entry.id != attempt.id());
        let (owner, game) = (saves.owner().to_owned(), to_raw_value(&attempt).expect("every key is text"));
        self.ticket = Some(io.call(Call::Challenge(Request { owner, game, name, challenge, is_retry })));
    }

    /// Nothing if it is worth sending again.
    fn read(&self, response: &Result<Reply, Failure>) -> Option<Delivery> {
        let failure = match response {
            Ok(Reply::Challenge(id)) => return Some(Delivery::Made(id.clone())),
            other => other.as_ref().err()?,
        };
        match (failure.code.as_str(), &self.purpose) {
            (code::UNREACHABLE | code::BUSY | code::DISK_FULL | code::INTERNAL, _) => None,
            // An entry waits for its owner to come back, or for the limit to pass. Whoever makes a challenge is there to be told.
            (code::SIGNED_OUT | code::OTHER_ACCOUNT | code::THROTTLED, Purpose::Enter(_)) => None,
            _ => Some(Delivery::Refused(failure.message.clone())),
        }
    }
}
