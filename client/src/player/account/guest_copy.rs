//! Fetches the guest's spare copy for a member, since the browser may have evicted the guest's games before they came.

use protocol::spare_copy::{Item, Request};

use super::adoption::declined_from_guest_until;
use crate::io::server::{Call, Reply};
use crate::io::{Backoff, Event, Io, Ticket};
use crate::player::saves::Saves;
use crate::player::spare_copy::is_lacking;

#[derive(Default)]
pub struct GuestCopy {
    /// The list has something that is worth the texts.
    is_to_be_read: bool,
    is_done: bool,
    asked: Option<Ticket>,
    backoff: Backoff,
}

impl GuestCopy {
    /// Call it only once the account's own games are here.
    pub fn poll(&mut self, io: &mut Io) {
        if !self.is_done && self.asked.is_none() && self.backoff.allows_a_try(io) {
            let request = if self.is_to_be_read { Request::Read } else { Request::List { is_chosen: false } };
            self.asked = Some(io.call(Call::SpareCopy(request)));
        }
    }

    /// Gives the copy's items when they arrive.
    pub fn handle<'a>(&mut self, event: &'a Event, saves: &Saves, io: &mut Io) -> Option<&'a [Item]> {
        let Event::Replied(ticket, reply) = event else { return None };
        self.asked.take_if(|asked| asked == ticket)?;
        let Ok(Reply::SpareCopy(reply)) = reply else {
            self.backoff.fail(io);
            return None;
        };
        let declined = declined_from_guest_until(saves);
        let is_wanted = reply.items.iter().any(|item| item.touched_at > declined && is_lacking(item, saves));
        let has_texts = std::mem::replace(&mut self.is_to_be_read, true);
        self.is_done = has_texts || !is_wanted;
        has_texts.then_some(&reply.items)
    }
}
