//! Finds the accounts whose games are in this browser, and which the server no longer has, as after a restore.
//! Nobody can sign in to such an account, so its games are offered to whoever is here.

use protocol::sync::IS_LOST_PATH;

use crate::port::{Event, Port, Ticket};

pub struct LostAccounts {
    unasked: Vec<String>,
    asked: Vec<(Ticket, String)>,
}

impl LostAccounts {
    pub fn among(accounts: Vec<String>) -> Self {
        Self { unasked: accounts, asked: Vec::new() }
    }

    /// An account that has turned out to be lost. If the server can't say, the next page asks again.
    pub fn hear(&mut self, event: &Event, port: &mut Port) -> Option<String> {
        for account in self.unasked.drain(..) {
            self.asked.push((port.post(IS_LOST_PATH, serde_json::json!({ "account": account }).to_string()), account));
        }
        let Event::Replied(ticket, Some(response)) = event else { return None };
        let (_, account) = self.asked.extract_if(.., |asked| asked.0 == *ticket).next()?;
        (response.body == "true").then_some(account)
    }
}
