//! Opens a record that the player has pasted. The worker reads it, which keeps the reader out of the first load.

use engine::{Action, Attempt, Deal, Game, Origin};
use protocol::worker::Answer;
use words::table::Message;

use super::choice::{fresh, time_limit};
use crate::port::Port;

pub fn attempt(answer: Option<&Answer>, port: &mut Port) -> Result<Attempt, Message> {
    match answer {
        Some(Answer::Game(deal, actions, seconds_left)) => {
            replayed(deal, actions, *seconds_left, port).ok_or(Message::ReaderUnavailable)
        }
        Some(Answer::Unreadable(cause)) => Err(Message::BadRecord(cause.clone())),
        _ => Err(Message::ReaderUnavailable),
    }
}

/// The worker has played it already.
fn replayed(deal: &Deal, actions: &[Action], seconds_left: Option<u32>, port: &mut Port) -> Option<Attempt> {
    let mut game = Game::replay(deal.clone(), actions).ok()?;
    if let Some(seconds) = seconds_left {
        game.end(seconds).ok()?;
    }
    let mut attempt = fresh(deal.clone(), time_limit(deal).max(seconds_left), Origin::Pasted, port);
    attempt.record(&game, port.now.date).ok()?;
    Some(attempt)
}
