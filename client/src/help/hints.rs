//! The help that needs no worker: hints, what the position calls for, and finishing a game that is as good as won.

use engine::{Action, Progress};
use words::Label;
use words::table::{Message, Why};

use crate::command::{Command, Play};
use crate::describe;
use crate::port::{Alarm, Port};
use crate::voice::Notice;

const FINISH_STEP_MS: u64 = 160;

#[derive(Default)]
pub struct Hints {
    shown: usize,
    /// What the position calls for, once that has been worked out.
    prompt: Option<Option<Notice>>,
    /// The moves that are being played out.
    finish: Vec<Action>,
    pace: Alarm,
}

impl Hints {
    /// The next hint in turn, and the action to light.
    pub fn next(&mut self, progress: &Progress) -> (Notice, Option<Action>) {
        let (view, hints) = (progress.view(), progress.view().hints());
        self.shown += 1;
        if let Some(hint) = hints.get((self.shown - 1) % hints.len().max(1)) {
            return (describe::suggestion(progress, hint.action, Why::Hint(hint.reason)).into(), Some(hint.action));
        }
        let message = if view.moves().is_empty() { Message::NoLegalMove } else { Message::NoUsefulMoveInSight };
        let offer = match view.variant().mode().has_clock() {
            true => Some((Label::CollectPoints, Command::AskToEnd)),
            false => (progress.undos_available() > 0).then_some((Label::TakeAMoveBack, Command::Play(Play::Undo))),
        };
        (Notice { message, offer }, None)
    }

    pub fn consider(&mut self, progress: &Progress) {
        self.prompt.get_or_insert_with(|| prompt(progress));
    }

    pub fn prompt(&self) -> Option<&Notice> {
        self.prompt.as_ref()?.as_ref()
    }

    /// The player has waved the prompt away.
    pub fn hush(&mut self) {
        self.prompt = Some(None);
    }

    /// Plays `actions` one after another, until the player does anything else.
    pub fn play_out(&mut self, actions: Vec<Action>, wait: bool, port: &mut Port) {
        (self.finish, self.pace) = (actions, Alarm::after(if wait { FINISH_STEP_MS } else { 0 }, port));
    }

    /// The action that is due now, and those that are to follow it.
    pub fn due(&mut self, port: &Port) -> Option<(Action, Vec<Action>)> {
        let (&first, rest) = self.finish.split_first().filter(|_| self.pace.rings(port))?;
        Some((first, rest.to_vec()))
    }
}

fn prompt(progress: &Progress) -> Option<Notice> {
    let (view, has_clock) = (progress.view(), progress.view().variant().mode().has_clock());
    match () {
        () if view.deals_left() > 0 => None,
        () if progress.finish().is_some() => {
            Some(Notice::offering(Message::OnlyTidying, Label::FinishGame, Command::Play(Play::Finish)))
        }
        () if has_clock && view.hints().is_empty() => {
            Some(Notice::offering(Message::NoUsefulMove, Label::CollectPoints, Command::AskToEnd))
        }
        () => (!has_clock && view.moves().is_empty()).then(|| Message::DeadEnd.into()),
    }
}
