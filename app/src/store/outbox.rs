//! What a member's browser has yet to send, and how much it has received.

use engine::Attempt;

use super::{Store, local};
use crate::browser;

/// A change that waits to be sent: to the game with this id, or to `settings`.
pub struct Unsent {
    pub name: String,
    /// Differs for each change, so one made while this is on its way stays in the outbox.
    stamp: Option<String>,
}

impl Store {
    pub fn queue(self, attempt: &Attempt) {
        if !attempt.is_blank() {
            self.mark_unsent(&attempt.id().to_string());
        }
    }

    pub fn queue_everything(self) {
        self.mark_unsent("settings");
        self.ids("summary.").iter().for_each(|id| self.mark_unsent(&id.to_string()));
    }

    pub fn unsent(self) -> impl Iterator<Item = Unsent> {
        let names = local::keys_after(&self.key("unsent.")).into_iter();
        names.map(move |name| Unsent { stamp: local::get(&self.unsent_key(&name)), name })
    }

    pub fn mark_sent(self, sent: &Unsent) {
        if local::get(&self.unsent_key(&sent.name)) == sent.stamp {
            local::remove(&self.unsent_key(&sent.name));
        }
    }

    pub fn cursor(self) -> Option<u64> {
        self.read("cursor")
    }

    pub fn set_cursor(self, cursor: u64) {
        if local::is_all_kept() {
            self.write("cursor", &cursor);
        } else {
            // What only memory holds must be fetched again after a reload.
            local::set_in_memory(&self.key("cursor"), &cursor.to_string());
        }
    }

    pub(super) fn mark_unsent(self, name: &str) {
        if self.account().is_some() {
            self.write(&format!("unsent.{name}"), &browser::random());
        }
    }

    fn unsent_key(self, name: &str) -> String {
        self.key(&format!("unsent.{name}"))
    }
}
