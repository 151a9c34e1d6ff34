//! Hints are short-sighted, so before the table urges a deal or says that nothing is left, it asks the coach.

use engine::{Game, View};
use protocol::worker::{Answer, Prospect, Topic};

use super::inquiry::Inquiry;
use crate::io::{Event, Io};

/// What lies beyond the hints.
#[derive(Clone, Copy, PartialEq)]
pub enum Beyond {
    Coach(Prospect),
    /// The player has been told of a win, which may need a move here.
    Win,
    /// The worker failed.
    Unknown,
}

#[derive(Default)]
pub struct Lookahead {
    inquiry: Inquiry,
    /// What was last asked about, and the answer once it has come.
    asked: Option<(View, Option<Beyond>)>,
}

impl Lookahead {
    pub fn answer(&self, view: &View) -> Option<Beyond> {
        self.asked.as_ref().filter(|asked| asked.0 == *view)?.1
    }

    /// An open question is left to finish, since a worker that is stopped has to be loaded again.
    pub fn ask(&mut self, game: &Game, io: &mut Io) {
        if !self.inquiry.is_open() && self.answer(game.view()).is_none() {
            self.inquiry.pursue(Some((Topic::Prospect, game)), io);
            self.asked = Some((game.view().clone(), None));
        }
    }

    pub fn forget_failure(&mut self) {
        self.asked.take_if(|asked| asked.1 == Some(Beyond::Unknown));
    }

    pub fn handle(&mut self, event: &Event) {
        if let Some(((_, answer), asked)) = self.inquiry.handle(event).zip(self.asked.as_mut()) {
            asked.1 =
                Some(if let Some(&Answer::Prospect(found)) = answer { Beyond::Coach(found) } else { Beyond::Unknown });
        }
    }
}
