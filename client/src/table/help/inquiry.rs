//! A line of questions for the worker, asked one at a time.

use engine::Game;
use protocol::worker::{Answer, Topic};

use crate::io::{Effect, Event, Io, Ticket};

#[derive(Default)]
pub struct Inquiry(Option<(Ticket, Topic)>);

impl Inquiry {
    /// Asks what is wanted, unless a question is open. If nothing is wanted, withdraws that question.
    pub fn pursue(&mut self, wanted: Option<(Topic, &Game)>, io: &mut Io) {
        match (wanted, self.0) {
            (Some((topic, game)), None) => self.0 = Some((io.ask_worker(topic, game.to_record()), topic)),
            (None, Some((ticket, _))) => {
                self.0 = None;
                io.ask(Effect::StopWorker(ticket));
            }
            _ => {}
        }
    }

    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    /// The open question, if this is its answer. That is nothing if the worker failed.
    pub fn handle<'a>(&mut self, event: &'a Event) -> Option<(Topic, Option<&'a Answer>)> {
        let Event::Answered(ticket, answer) = event else { return None };
        self.0.take_if(|asked| asked.0 == *ticket).map(|(_, topic)| (topic, answer.as_ref()))
    }
}
