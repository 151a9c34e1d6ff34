//! Finds the accounts whose games are in this browser, and which the server no longer has, as after a restore.
//! Nobody can sign in to such an account, so its games are offered to whoever is here.

use crate::io::server::{Call, Reply};
use crate::io::{Event, Io, Ticket};

pub struct LostAccounts {
    unasked: Vec<String>,
    asked: Vec<(Ticket, String)>,
}

impl LostAccounts {
    pub fn among(accounts: Vec<String>) -> Self {
        Self { unasked: accounts, asked: Vec::new() }
    }

    /// An account that has turned out to be lost. If the server can't say, the next page asks again.
    pub fn handle(&mut self, event: &Event, io: &mut Io) -> Option<String> {
        for account in self.unasked.drain(..) {
            self.asked.push((io.call(Call::IsLost(account.clone())), account));
        }
        let Event::Replied(ticket, Ok(Reply::IsLost(true))) = event else { return None };
        self.asked.extract_if(.., |asked| asked.0 == *ticket).next().map(|(_, account)| account)
    }
}
