//! The line to the referee. Every command is safe to repeat, so one that stalls is simply sent again.

use protocol::referee::{Command, PATH, Request, Ruling};
use protocol::{Code, Failure};
use words::table::Message;

use crate::port::{Alarm, Event, Port, Ticket};
use crate::storage::json;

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
    next: Alarm,
    is_due: bool,
    trouble: Option<Trouble>,
}

impl Link {
    pub fn new(game: &str) -> Self {
        Self { game: game.to_owned(), asked: Vec::new(), next: Alarm::default(), is_due: true, trouble: None }
    }

    /// A new ruling, with the command that it answers and when that was sent.
    pub fn hear(&mut self, event: &Event, port: &mut Port) -> Option<(Ruling, Command, u64)> {
        self.is_due |= matches!(event, Event::Reconnected | Event::Shown);
        let Event::Replied(ticket, response) = event else { return None };
        let place = self.asked.iter().position(|asked| asked.ticket == *ticket)?;
        let Asked { command, at, .. } = self.asked.remove(place);
        let body = response.as_ref().map_or("", |response| &response.body);
        let Ok(ruling) = serde_json::from_str(body) else {
            self.trouble = Some(match serde_json::from_str(body) {
                Ok(Failure { is_account_deleted: true, .. }) => Trouble::AccountDeleted,
                Ok(Failure { code: Code::SignedOut, .. }) => Trouble::SignedOut,
                Ok(Failure { code: Code::NotFound | Code::Malformed, .. }) => Trouble::Gone,
                _ => Trouble::Unreachable,
            });
            let wait_ms = match self.trouble {
                // At random, so that a busy server's players don't all return at once.
                Some(Trouble::Unreachable) => WATCHFUL_MS / 2 + port.random() % WATCHFUL_MS,
                _ => CALM_MS,
            };
            self.next = Alarm::after(wait_ms, port);
            return None;
        };
        // The answers to earlier requests are now out of date.
        self.asked.drain(..place);
        self.trouble = None;
        if self.asked.is_empty() {
            self.next = Alarm::default();
        }
        Some((ruling, command, at))
    }

    /// Sends the command that is waiting, or else looks now and then.
    pub fn settle(&mut self, waiting: Option<Command>, is_calm: bool, port: &mut Port) {
        let is_line_free = self.trouble.is_none() && self.asked.iter().all(|asked| asked.command == Command::Look);
        let is_time = self.next.rings(port) && self.trouble != Some(Trouble::Gone);
        if std::mem::take(&mut self.is_due) || is_time || waiting.is_some() && is_line_free {
            let request = Request { game: self.game.clone(), command: waiting.unwrap_or(Command::Look) };
            let ticket = port.post(PATH, json(&request));
            self.asked.push(Asked { ticket, command: request.command, at: port.now.steady });
            self.next = Alarm::after(PATIENCE_MS, port);
        } else if !self.next.is_set() && self.trouble.is_none() {
            self.next = Alarm::after(if is_calm { CALM_MS } else { WATCHFUL_MS }, port);
        }
    }

    pub fn warning(&self, port: &Port) -> Option<Message> {
        let is_slow = self.asked.first().is_some_and(|asked| asked.at + PATIENCE_MS <= port.now.steady);
        match self.trouble {
            Some(Trouble::Unreachable) => Some(Message::RefereeUnreachable),
            Some(Trouble::SignedOut) => Some(Message::RefereeSignedOut),
            Some(Trouble::AccountDeleted) => Some(Message::RefereeLostAccount),
            Some(Trouble::Gone) => Some(Message::RefereeLostGame),
            None => is_slow.then_some(Message::WaitingForReferee),
        }
    }
}
