//! Has the coach review the game that is being stepped through.

use engine::Game;
use protocol::coach::{LONGEST_REVIEW, Mistake, Review};
use protocol::worker::{Answer, Topic};

use super::inquiry::Inquiry;
use crate::io::{Event, Io};

/// How far the coach's review of the game on the table has got.
#[derive(Clone, Copy, PartialEq)]
pub enum Reviewing {
    No,
    Working,
    Shown,
}

#[derive(Default)]
pub enum Finding {
    #[default]
    Awaited,
    Unavailable,
    TooLong,
    Found(Review),
}

#[derive(Default)]
pub struct Study {
    game: Option<Game>,
    inquiry: Inquiry,
    pub finding: Finding,
}

impl Study {
    /// What has been found is kept until another game is studied.
    pub fn follow(&mut self, studied: Option<&Game>, io: &mut Io) -> Reviewing {
        if let Some(game) = studied.filter(|&game| self.game.as_ref() != Some(game)) {
            self.inquiry.pursue(None, io);
            self.game = Some(game.clone());
            self.finding = if game.moves() > LONGEST_REVIEW { Finding::TooLong } else { Finding::Awaited };
        }
        if studied.is_none() {
            self.retry();
        }
        self.inquiry.pursue(matches!(self.finding, Finding::Awaited).then_some(Topic::Review).zip(studied), io);
        studied.map_or(Reviewing::No, |_| if self.inquiry.is_open() { Reviewing::Working } else { Reviewing::Shown })
    }

    /// Gives a worker that couldn't be loaded another try.
    pub fn retry(&mut self) {
        if let Finding::Unavailable = self.finding {
            self.finding = Finding::Awaited;
        }
    }

    pub fn mistake(&self, number: Option<u32>) -> Option<&Mistake> {
        let Finding::Found(review) = &self.finding else { return None };
        review.mistakes.iter().find(|mistake| Some(mistake.number) == number)
    }

    pub fn handle(&mut self, event: &Event) {
        match self.inquiry.handle(event) {
            Some((_, Some(Answer::Review(review)))) => self.finding = Finding::Found(review.clone()),
            Some(_) => self.finding = Finding::Unavailable,
            None => {}
        }
    }
}
