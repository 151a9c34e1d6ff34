//! The coach's review of a game: first its chances, and then each move that may have been a mistake.

use engine::{Action, Flaw, Game};
use protocol::coach::keep_mistake;
use protocol::worker::{Answer, Topic};
use words::{Message, message};

use super::inquiry::Inquiry;
use crate::io::{Event, Io};

/// The most moves that the browser reviews.
const LONGEST_REVIEW: u32 = 2_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Halt {
    Cancelled,
    Unavailable,
    TooLong,
}

/// How far the coach's review of the game on the table has got.
#[derive(Clone, Copy, PartialEq)]
pub enum Reviewing {
    No,
    Working,
    Shown,
}

pub struct Mistake {
    /// From 1.
    pub number: u32,
    pub cost: u32,
    pub flaw: Flaw,
    pub better: Vec<Action>,
}

#[derive(Default)]
pub struct Study {
    game: Option<Game>,
    inquiry: Inquiry,
    /// In percent, at the opening and after each move. There are none until the worker has answered.
    pub chances: Vec<u32>,
    pub luck: i32,
    suspects: Vec<u32>,
    judged: usize,
    /// The costliest so far, in the order that they were played.
    pub mistakes: Vec<Mistake>,
    /// Why it isn't going on.
    pub halt: Option<Halt>,
}

impl Study {
    /// What has been found is kept until another game is studied.
    pub fn follow(&mut self, studied: Option<&Game>, io: &mut Io) -> Reviewing {
        if let Some(game) = studied.filter(|&game| self.game.as_ref() != Some(game)) {
            self.inquiry.pursue(None, io);
            let halt = (game.moves() > LONGEST_REVIEW).then_some(Halt::TooLong);
            *self = Self { game: Some(game.clone()), halt, ..Self::default() };
        }
        // A worker that couldn't be loaded gets another try when the review is opened again.
        self.halt.take_if(|halt| studied.is_none() && *halt == Halt::Unavailable);
        self.inquiry.pursue(self.topic().filter(|_| self.halt.is_none()).zip(studied), io);
        studied.map_or(Reviewing::No, |_| if self.inquiry.is_open() { Reviewing::Working } else { Reviewing::Shown })
    }

    /// How far it has got, unless it is finished.
    pub fn progress(&self) -> Option<Message> {
        Some(match (self.halt, self.topic()?) {
            (Some(Halt::Cancelled), _) => message!(ReviewCancelled),
            (Some(Halt::Unavailable), _) => message!(ReviewUnavailable),
            (Some(Halt::TooLong), _) => message!(ReviewTooLong, most = LONGEST_REVIEW),
            (None, Topic::Course) => message!(ReviewWorkingOutChances),
            (None, _) => message!(ReviewChecking, done = self.judged, all = self.suspects.len()),
        })
    }

    pub fn stop_or_carry_on(&mut self) {
        self.halt = match self.halt {
            None => Some(Halt::Cancelled),
            halt => halt.filter(|&halt| halt == Halt::TooLong),
        };
    }

    pub fn mistake(&self, number: Option<u32>) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| Some(mistake.number) == number)
    }

    pub fn handle(&mut self, event: &Event) {
        match self.inquiry.handle(event) {
            None => {}
            Some((_, Some(Answer::Course(chances, luck, suspects)))) => {
                (self.chances, self.luck, self.suspects) = (chances.clone(), *luck, suspects.clone());
            }
            Some((Topic::Judge(number), Some(answer))) => {
                self.judged += 1;
                if let Answer::Mistake(cost, flaw, better) = answer {
                    let mistake = Mistake { number, cost: *cost, flaw: *flaw, better: better.clone() };
                    keep_mistake(&mut self.mistakes, mistake, |each| (each.number, each.cost as f32));
                }
            }
            Some(_) => self.halt = Some(Halt::Unavailable),
        }
    }

    fn topic(&self) -> Option<Topic> {
        if self.chances.is_empty() {
            Some(Topic::Course)
        } else {
            self.suspects.get(self.judged).copied().map(Topic::Judge)
        }
    }
}
