//! The line to the referee. Every command is safe to repeat, so one that stalls is simply sent again.

use protocol::code;
use protocol::referee::{Command, Request, Ruling};
use words::{Message, message};

use crate::io::server::{Call, Reply};
use crate::io::{Event, Io, Ticket, Timer};

/// How often to look while the referee may start or stop the clock by itself, or can't be reached.
const WATCHFUL_MS: u64 = 1000;
/// In ordinary play only a second device can bring news.
const CALM_MS: u64 = 5000;
/// How long a request has to itself. It isn't dropped then, since the line may only be slow.
const PATIENCE_MS: u64 = 2000;

struct Asked {
    ticket: Ticket,
    command: Command,
    at: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Trouble {
    Unreachable,
    SignedOut,
    AccountDeleted,
    Gone,
}

pub struct Link {
    game: String,
    /// Oldest first.
    asked: Vec<Asked>,
    next: Timer,
    is_due: bool,
    trouble: Option<Trouble>,
}

impl Link {
    pub fn new(game: &str) -> Self {
        Self { game: game.to_owned(), asked: Vec::new(), next: Timer::default(), is_due: true, trouble: None }
    }

    /// A new ruling, with the command that it answers and when that was sent.
    pub fn handle(&mut self, event: &Event, io: &mut Io) -> Option<(Ruling, Command, u64)> {
        self.is_due |= matches!(event, Event::Reconnected | Event::Shown);
        let Event::Replied(ticket, response) = event else { return None };
        let place = self.asked.iter().position(|asked| asked.ticket == *ticket)?;
        let Asked { command, at, .. } = self.asked.remove(place);
        let Ok(Reply::Referee(ruling)) = response else {
            self.trouble =
                Some(match response.as_ref().map_err(|failure| (&*failure.code, failure.is_account_deleted)) {
                    Err((_, true)) => Trouble::AccountDeleted,
                    Err((code::SIGNED_OUT, _)) => Trouble::SignedOut,
                    Err((code::NOT_FOUND | code::MALFORMED, _)) => Trouble::Gone,
                    _ => Trouble::Unreachable,
                });
            let wait_ms = match self.trouble {
                // At random, so that a busy server's players don't all return at once.
                Some(Trouble::Unreachable) => WATCHFUL_MS / 2 + io.random() % WATCHFUL_MS,
                _ => CALM_MS,
            };
            self.next = Timer::after(wait_ms, io);
            return None;
        };
        // The answers to earlier requests are now out of date.
        self.asked.drain(..place);
        self.trouble = None;
        if self.asked.is_empty() {
            self.next = Timer::default();
        }
        Some((ruling.clone(), command, at))
    }

    /// Sends the command that is waiting, or else looks now and then.
    pub fn poll(&mut self, waiting: Option<Command>, is_calm: bool, io: &mut Io) {
        let is_line_free = self.trouble.is_none() && self.asked.iter().all(|asked| asked.command == Command::Look);
        let is_time = self.next.fires(io) && self.trouble != Some(Trouble::Gone);
        if std::mem::take(&mut self.is_due) || is_time || waiting.is_some() && is_line_free {
            let request = Request { game: self.game.clone(), command: waiting.unwrap_or(Command::Look) };
            let ticket = io.call(Call::Referee(request.clone()));
            self.asked.push(Asked { ticket, command: request.command, at: io.now.steady });
            self.next = Timer::after(PATIENCE_MS, io);
        } else if !self.next.is_set() && self.trouble.is_none() {
            self.next = Timer::after(if is_calm { CALM_MS } else { WATCHFUL_MS }, io);
        }
    }

    pub fn warning(&self, io: &Io) -> Option<Message> {
        let is_slow = self.asked.first().is_some_and(|asked| asked.at + PATIENCE_MS <= io.now.steady);
        match self.trouble {
            Some(Trouble::Unreachable) => Some(message!(RefereeUnreachable)),
            Some(Trouble::SignedOut) => Some(message!(RefereeSignedOut)),
            Some(Trouble::AccountDeleted) => Some(message!(RefereeLostAccount)),
            Some(Trouble::Gone) => Some(message!(RefereeLostGame)),
            None => is_slow.then_some(message!(RefereeWaitingForReferee)),
        }
    }
}
