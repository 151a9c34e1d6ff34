//! What a member's page does and a guest's never loads.

mod adoption;
mod sync;

use adoption::Adoption;
use sync::Sync;

use crate::library::{Library, Membership, Status};
use crate::port::{Event, Port};
use crate::saves::Saves;

/// The games of the account with this id, kept in step with the server.
pub fn library(account: &str) -> Library {
    Library::member(account, Box::new(Account::default()))
}

#[derive(Default)]
struct Account {
    sync: Sync,
    adoption: Adoption,
}

impl Membership for Account {
    fn hear(&mut self, event: &Event, saves: &mut Saves, port: &mut Port) {
        self.sync.hear(event, saves, port);
        self.adoption.hear(event, port);
        // The table is waiting on what this finds, and no further event may come.
        self.adoption.settle(saves, port);
    }

    fn settle(&mut self, saves: &mut Saves, port: &mut Port) {
        self.adoption.settle(saves, port);
        self.sync.settle(saves, port);
    }

    fn status(&self) -> Status {
        match &self.sync.status {
            Status::Saved if self.adoption.is_looking() => Status::Saving,
            status => status.clone(),
        }
    }

    fn is_catching_up(&self) -> bool {
        !self.sync.has_caught_up || self.adoption.is_looking() || self.adoption.question().is_some()
    }

    fn is_looking_for_guest_games(&self) -> bool {
        self.adoption.is_looking()
    }

    fn guest_games(&self) -> Option<usize> {
        self.adoption.question()
    }

    fn adopt(&mut self, is_mine: bool, saves: &mut Saves, port: &mut Port) {
        self.adoption.answer(is_mine, saves, port);
    }
}
