//! The chance of winning, kept up to date while the player has it showing.

use engine::{Deal, Game, View};
use protocol::worker::{Answer, Topic};

use super::inquiry::Inquiry;
use crate::io::{Event, Io};

#[derive(Default)]
pub struct Forecast {
    inquiry: Inquiry,
    /// What was last asked about.
    asked: Option<(Deal, View)>,
    /// It stays up for the moment that the next one takes.
    pub percent: Option<u32>,
}

impl Forecast {
    /// Quick moves don't stop the worker, which would have to be loaded again: it skips to the latest.
    pub fn follow(&mut self, game: Option<&Game>, io: &mut Io) {
        if self.asked.as_ref().is_some_and(|(deal, _)| game.is_none_or(|game| game.deal() != deal)) {
            self.inquiry.pursue(None, io);
            *self = Self::default();
        }
        let is_new = |game: &&Game| self.asked.as_ref().is_none_or(|(_, view)| view != game.view());
        if let Some(game) = game.filter(is_new).filter(|_| !self.inquiry.is_open()) {
            self.inquiry.pursue(Some((Topic::Chance, game)), io);
            self.asked = Some((game.deal().clone(), game.view().clone()));
        }
    }

    pub fn handle(&mut self, event: &Event) {
        if let Some((_, answer)) = self.inquiry.handle(event) {
            self.percent = if let Some(&Answer::Number(percent)) = answer { Some(percent) } else { None };
        }
    }
}
