//! Keeps the table's mark of news up to date, and says when a refereed game's clock is running.

use protocol::news::Mark;
use words::message;

use super::command::{Command, PageCommand};
use super::messages::Notice;
use crate::io::server::{Call, Reply};
use crate::io::{Event, Io, Ticket};

/// The server is asked no more often than this.
const PAUSE_MS: u64 = 5_000;

#[derive(Default)]
pub struct News {
    /// Nothing for a visitor who can have none.
    mark: Option<Mark>,
    asked: Option<Ticket>,
    asked_at: u64,
    is_due: bool,
    /// The game whose clock the player has been told of.
    told: Option<String>,
}

impl News {
    pub fn new(mark: Option<Mark>) -> Self {
        Self { mark, ..Self::default() }
    }

    pub fn has_news(&self) -> bool {
        self.mark.as_ref().is_some_and(|mark| mark.has_news)
    }

    pub fn running_game(&self) -> Option<&str> {
        self.mark.as_ref()?.running.as_deref()
    }

    /// The player has come back to the table, or is between games.
    pub fn look_again(&mut self) {
        self.is_due = true;
    }

    pub fn handle(&mut self, event: &Event) {
        match event {
            Event::Shown | Event::Reconnected => self.look_again(),
            Event::Replied(ticket, reply) if self.asked.take_if(|asked| asked == ticket).is_some() => {
                let Ok(Reply::News(mark)) = reply else { return };
                self.mark = Some(mark.clone());
            }
            _ => {}
        }
    }

    pub fn poll(&mut self, io: &mut Io) -> Option<Notice> {
        let mark = self.mark.as_ref()?;
        if self.is_due && self.asked.is_none() && io.now.steady >= self.asked_at + PAUSE_MS {
            (self.asked, self.asked_at, self.is_due) = (Some(io.call(Call::News)), io.now.steady, false);
        }
        let running = mark.running.clone().filter(|game| self.told.as_ref() != Some(game))?;
        self.told = Some(running);
        Some(Notice::offering(
            message!(NewsClockIsRunning),
            message!(CompeteBackToGame),
            Command::Page(PageCommand::RunningGame),
        ))
    }
}
