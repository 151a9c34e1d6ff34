//! The help that needs no worker: hints, what the position calls for, and finishing a game that is as good as won.

use crate::table::command::{PageCommand, Prompt};
use engine::{Action, Progress, Reason};
use words::message;

use crate::io::page::Dialog;
use crate::io::{Io, Timer};
use crate::table::command::{Command, Play, Switch};
use crate::table::describe;
use crate::table::messages::Notice;

const FINISH_STEP_MS: u64 = 160;
/// A player who sees for themselves that it is time to deal is left in peace.
const PONDERING_MS: u64 = 1500;

#[derive(Default)]
pub struct Hints {
    shown: usize,
    /// What the position calls for, once that has been worked out.
    prompt: Option<Option<Notice>>,
    /// Set while a position with cards still to deal waits for its prompt.
    pondering: Timer,
    /// The player has waved the prompt away.
    pub is_hidden: bool,
    /// The moves that are being played out.
    finish: Vec<Action>,
    pace: Timer,
}

impl Hints {
    /// The next hint in turn, and the action to light.
    pub fn next(&mut self, progress: &Progress) -> (Notice, Option<Action>) {
        let hints = progress.view().hints();
        self.shown += 1;
        if let Some(hint) = hints.get((self.shown - 1) % hints.len().max(1)) {
            return (describe::suggestion(progress, hint.action, hint.reason).into(), Some(hint.action));
        }
        (way_out(progress), None)
    }

    pub fn consider(&mut self, progress: &Progress, io: &mut Io) {
        if self.prompt.is_some() {
            return;
        }
        if progress.view().deals_left() == 0 || self.pondering.fires(io) {
            self.prompt = Some(prompt(progress));
        } else if !self.pondering.is_set() {
            self.pondering = Timer::after(PONDERING_MS, io);
        }
    }

    /// Whether nothing is left to do but deal.
    pub fn calls_for_a_deal(&self) -> bool {
        let deal = (message!(LabelDealARow), Command::Play(Play::Deal));
        self.prompt()
            .is_some_and(|prompt| prompt.message == message!(TableChooseAPile) || prompt.offers.contains(&deal))
    }

    pub fn prompt(&self) -> Option<&Notice> {
        self.prompt.as_ref()?.as_ref()
    }

    /// Plays `actions` one after another, until the player does anything else.
    pub fn play_out(&mut self, actions: Vec<Action>, wait: bool, io: &mut Io) {
        (self.finish, self.pace) = (actions, Timer::after(if wait { FINISH_STEP_MS } else { 0 }, io));
    }

    /// The action that is due now, and those that are to follow it.
    pub fn due(&mut self, io: &Io) -> Option<(Action, Vec<Action>)> {
        let (&first, rest) = self.finish.split_first().filter(|_| self.pace.fires(io))?;
        Some((first, rest.to_vec()))
    }
}

fn prompt(progress: &Progress) -> Option<Notice> {
    let view = progress.view();
    if progress.finish().is_some() {
        return Some(Notice::offering(
            message!(TableOnlyTidying),
            message!(LabelFinishGame),
            Command::Play(Play::Finish),
        ));
    }
    match view.hints().first().map(|hint| hint.reason) {
        // Which pile is the player's choice, and can't be taken back.
        Some(Reason::Deals) if view.variant().mode().has_open_piles() => Some(message!(TableChooseAPile).into()),
        Some(Reason::Deals) => {
            Some(Notice::offering(message!(TableNoUsefulMove), message!(LabelDealARow), Command::Play(Play::Deal)))
        }
        Some(_) => None,
        None => Some(way_out(progress)),
    }
}

fn way_out(progress: &Progress) -> Notice {
    let message = if progress.view().moves().is_empty() {
        message!(TableNoLegalMove)
    } else {
        message!(TableNoUsefulMoveInSight)
    };
    if progress.view().variant().mode().has_clock() {
        return Notice::offering(message, message!(LabelCollectPoints), Command::Prompt(Prompt::End));
    }
    Notice::from(message)
        .or_if(progress.undos_available() > 0, message!(LabelTakeAMoveBack), Command::Play(Play::Undo))
        .or_if(true, message!(LabelMoreHelp), Command::Page(PageCommand::Open(Dialog::Solver)))
        .or_if(true, message!(LabelPlayAnother), Command::Switch(Switch::NewGame))
}
