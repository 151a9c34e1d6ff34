//! The coach's review, as the table uses it.

use engine::Game;
use words::table::Message;

use crate::command;
use crate::game::Own;
use crate::help::{Reviewing, Study};
use crate::lobby::Lobby;
use crate::port::{Event, Port};
use crate::review::Review;
use crate::scene;

/// A trait, so that a guest's WASM leaves it out.
pub trait Reviewer {
    fn hear(&mut self, event: &Event);
    /// Works on the game that is being reviewed.
    fn follow(&mut self, studied: Option<&Game>, port: &mut Port) -> Reviewing;
    fn obey(&mut self, command: command::Study, review: &mut Review, own: &Own, lobby: &mut Lobby, port: &mut Port);
    /// Whether the move that comes next is a mistake.
    fn objects(&self, review: &Review) -> bool;
    fn scene(&self, review: &Review, hindsight: Option<Message>) -> scene::Study;
}

impl Reviewer for Study {
    fn hear(&mut self, event: &Event) {
        self.take_answer(event);
    }

    fn follow(&mut self, studied: Option<&Game>, port: &mut Port) -> Reviewing {
        self.work_on(studied, port);
        studied.map_or(Reviewing::No, |_| if self.is_working() { Reviewing::Working } else { Reviewing::Shown })
    }

    fn obey(&mut self, command: command::Study, review: &mut Review, own: &Own, lobby: &mut Lobby, port: &mut Port) {
        review.rejoin();
        match (command, self.mistake(review.studied_move())) {
            (command::Study::StopOrCarryOn, _) => self.stop_or_carry_on(),
            (command::Study::BetterPlan, Some(mistake)) => review.branch_off(mistake.better.clone(), port),
            (command::Study::TryAgain, Some(_)) => lobby.practise(&review.game(), Some(own.attempt().id()), port),
            (_, None) => {}
        }
    }

    fn objects(&self, review: &Review) -> bool {
        self.mistake(review.studied_move()).is_some()
    }

    fn scene(&self, review: &Review, hindsight: Option<Message>) -> scene::Study {
        scene::study(review, self, hindsight)
    }
}
