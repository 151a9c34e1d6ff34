//! Following a table once it has been entered: the next step, the player's own moves, and the cards that turn up.

use engine::{Action, Card, Move, Progress, Rationale, View};
use protocol::worker::{Answer, Topic};
use words::{Message, sentence};

use super::input::{Follow, Spot};
use super::work::Work;
use crate::io::{Effect, Event, Io, Ticket};

#[derive(Clone, Debug, PartialEq)]
pub enum Guidance {
    Advice(Action, Rationale),
    /// To a win or to an unknown card, after undoing this many moves.
    Line(usize, Vec<Action>),
    /// The player has asked to go back to the table that they entered.
    Restart,
    Lost,
    NoWayFound,
    Unavailable,
}

#[derive(Default)]
pub struct Guide {
    pub guidance: Option<Guidance>,
    pub chance: Option<u32>,
    asked: Option<(Ticket, Topic)>,
    /// The card that the player has tapped, to say where they moved it or to change it.
    pub picked: Option<Spot>,
}

impl Guide {
    /// For when the table has changed under it.
    pub fn forget(&mut self, io: &mut Io) {
        self.withdraw(io);
        *self = Self::default();
    }

    pub fn handle(&mut self, event: &Event, work: &mut Work) {
        let Event::Answered(ticket, answer) = event else { return };
        let Some((_, topic)) = self.asked.take_if(|asked| asked.0 == *ticket) else { return };
        self.guidance = match answer {
            Some(Answer::Number(chance)) => return self.chance = Some(*chance),
            Some(Answer::Unknown) if topic == Topic::Advise => return work.is_uncovering = true,
            Some(Answer::Advice(plan, why)) => plan.first().map(|&action| Guidance::Advice(action, *why)),
            Some(Answer::Plan(line)) => {
                let undos = line.iter().take_while(|&&action| action == Action::Undo).count();
                Some(Guidance::Line(undos, line[undos..].to_vec()))
            }
            Some(Answer::Lost) => Some(Guidance::Lost),
            Some(_) => Some(Guidance::NoWayFound),
            None => Some(Guidance::Unavailable),
        };
    }

    pub fn poll(&mut self, work: &Work, view: &View, io: &mut Io) {
        if self.guidance.is_some() || self.asked.is_some() || view.is_won() || view.awaited().is_some() {
            return;
        }
        let topic = match self.chance {
            _ if work.is_uncovering || work.sketch.unknown() == 0 => Topic::Guide,
            None => Topic::Chance,
            Some(_) => Topic::Advise,
        };
        self.asked = work.sketch.to_record(&work.played).ok().map(|record| (io.ask_worker(topic, record), topic));
    }

    /// The next action, unless there are moves to undo first.
    pub fn step(&self) -> Option<Action> {
        match self.guidance.as_ref()? {
            Guidance::Advice(action, _) => Some(*action),
            Guidance::Line(0, line) => line.first().copied(),
            _ => None,
        }
    }

    pub fn follow(&mut self, follow: Follow, work: &mut Work, progress: &Progress, io: &mut Io) -> Option<Message> {
        let line = match (follow, self.guidance.clone(), self.step()) {
            (Follow::Done, _, Some(action)) => return self.play(action, work, progress, io),
            (Follow::Deal, ..) => return self.play(Action::Deal, work, progress, io),
            (Follow::Done, Some(Guidance::Line(undos, line)), _) => {
                work.played.truncate(work.played.len().saturating_sub(undos));
                line
            }
            (Follow::Back, Some(Guidance::Line(0, line)), _) => work.played.pop().into_iter().chain(line).collect(),
            (Follow::Back, ..) => {
                work.played.pop();
                Vec::new()
            }
            (Follow::Restart, ..) => {
                self.forget(io);
                self.guidance = Some(Guidance::Restart);
                return None;
            }
            // The coach forgets what it has seen, and would only play the same game again.
            (Follow::Done, Some(Guidance::Restart), _) => {
                (work.played, work.is_uncovering) = (Vec::new(), true);
                Vec::new()
            }
            (Follow::ToggleUncovering, ..) => {
                work.is_uncovering ^= true;
                Vec::new()
            }
            (Follow::Done | Follow::AskAgain, ..) => Vec::new(),
        };
        self.go_on_with(line, io);
        None
    }

    /// A first tap picks a card, and a second says which column it went to.
    pub fn point(&mut self, spot: Spot, work: &mut Work, progress: &Progress, io: &mut Io) -> Option<Message> {
        let view = progress.view();
        let Some(picked) = self.picked.take() else {
            self.picked = view.column(spot.stack).get(spot.row).map(|_| spot);
            return None;
        };
        let count = (view.column(picked.stack).len() - picked.row).min(view.run_length(picked.stack)) as u8;
        let tapped = Move { from: picked.stack as u8, to: spot.stack as u8, count };
        // Onto a card only one part of the run can go, whichever was tapped.
        let fitting = view.moves().into_iter().filter(|run| (run.from, run.to) == (tapped.from, tapped.to));
        let run = fitting.min_by_key(|run| run.count.abs_diff(count)).unwrap_or(tapped);
        if picked.stack == spot.stack { None } else { self.play(run.into(), work, progress, io) }
    }

    /// Names the card that is awaited.
    pub fn put(card: Card, work: &mut Work, view: &View) {
        let Some((_, slot)) = view.awaited() else { return };
        work.sketch.cards_mut().nth(slot.id.into()).into_iter().for_each(|place| *place = Some(card));
    }

    fn play(&mut self, action: Action, work: &mut Work, progress: &Progress, io: &mut Io) -> Option<Message> {
        if let Err(refusal) = progress.clone().play(action) {
            return Some(sentence(refusal));
        }
        work.played.push(action);
        let rest = match self.guidance.take() {
            Some(Guidance::Line(0, line)) if line[0] == action => line[1..].to_vec(),
            _ => Vec::new(),
        };
        self.go_on_with(rest, io);
        None
    }

    /// With no line, the worker is asked again.
    fn go_on_with(&mut self, line: Vec<Action>, io: &mut Io) {
        self.forget(io);
        self.guidance = (!line.is_empty()).then_some(Guidance::Line(0, line));
    }

    /// A quick question is left to finish, since a worker that is stopped has to be loaded again.
    fn withdraw(&mut self, io: &mut Io) {
        if let Some((ticket, Topic::Guide)) = self.asked.take() {
            io.ask(Effect::StopWorker(ticket));
        }
    }
}
