//! The help that needs no worker: hints, what the position calls for, and finishing a game that is as good as won.

use engine::{Action, Progress, Reason};
use words::Label;
use words::table::{Message, Why};

use crate::command::{Command, Play, Switch};
use crate::cue::Dialog;
use crate::describe;
use crate::port::{Alarm, Port};
use crate::voice::Notice;

const FINISH_STEP_MS: u64 = 160;
/// A player who sees for themselves that it is time to deal is left in peace.
const PONDERING_MS: u64 = 1500;

#[derive(Default)]
pub struct Hints {
    shown: usize,
    /// What the position calls for, once that has been worked out.
    prompt: Option<Option<Notice>>,
    /// Set while a position with cards still to deal waits for its prompt.
    pondering: Alarm,
    /// The player has waved the prompt away.
    pub is_hushed: bool,
    /// The moves that are being played out.
    finish: Vec<Action>,
    pace: Alarm,
}

impl Hints {
    /// The next hint in turn, and the action to light.
    pub fn next(&mut self, progress: &Progress) -> (Notice, Option<Action>) {
        let hints = progress.view().hints();
        self.shown += 1;
        if let Some(hint) = hints.get((self.shown - 1) % hints.len().max(1)) {
            return (describe::suggestion(progress, hint.action, Why::Hint(hint.reason)).into(), Some(hint.action));
        }
        (way_out(progress), None)
    }

    pub fn consider(&mut self, progress: &Progress, port: &mut Port) {
        if self.prompt.is_some() {
            return;
        }
        if progress.view().deals_left() == 0 || self.pondering.rings(port) {
            self.prompt = Some(prompt(progress));
        } else if !self.pondering.is_set() {
            self.pondering = Alarm::after(PONDERING_MS, port);
        }
    }

    /// Whether nothing is left to do but deal.
    pub fn calls_for_a_deal(&self) -> bool {
        let deal = (Label::DealARow, Command::Play(Play::Deal));
        self.prompt().is_some_and(|prompt| prompt.message == Message::ChooseAPile || prompt.offers.contains(&deal))
    }

    pub fn prompt(&self) -> Option<&Notice> {
        self.prompt.as_ref()?.as_ref()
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
    let view = progress.view();
    if progress.finish().is_some() {
        return Some(Notice::offering(Message::OnlyTidying, Label::FinishGame, Command::Play(Play::Finish)));
    }
    match view.hints().first().map(|hint| hint.reason) {
        // Which pile is the player's choice, and can't be taken back.
        Some(Reason::Deals) if view.variant().mode().has_open_piles() => Some(Message::ChooseAPile.into()),
        Some(Reason::Deals) => {
            Some(Notice::offering(Message::NoUsefulMove, Label::DealARow, Command::Play(Play::Deal)))
        }
        Some(_) => None,
        None => Some(way_out(progress)),
    }
}

fn way_out(progress: &Progress) -> Notice {
    let message = if progress.view().moves().is_empty() { Message::NoLegalMove } else { Message::NoUsefulMoveInSight };
    if progress.view().variant().mode().has_clock() {
        return Notice::offering(message, Label::CollectPoints, Command::AskToEnd);
    }
    Notice::from(message)
        .or_if(progress.undos_available() > 0, Label::TakeAMoveBack, Command::Play(Play::Undo))
        .or_if(true, Label::MoreHelp, Command::Open(Dialog::Solver))
        .or_if(true, Label::PlayAnother, Command::Switch(Switch::NewGame))
}
