//! Hints, what the position calls for, and finishing a game that is as good as won.

use engine::{Action, Hint, Progress, Reason};
use protocol::worker::Prospect;
use words::message;

use crate::io::{Io, Timer};
use crate::table::command::{Command, Play, Prompt, Question, Switch};
use crate::table::help::{Beyond, offer_the_move};
use crate::table::messages::Notice;

const FINISH_STEP_MS: u64 = 160;
/// A player who sees for themselves that it is time to deal is left in peace.
const PONDERING_MS: u64 = 1500;

#[derive(Default)]
pub struct Hints {
    shown: usize,
    /// The player is waiting for the next.
    is_asked: bool,
    /// The engine's, once they have been needed.
    list: Option<Vec<Hint>>,
    /// What the position calls for, once that has been worked out.
    prompt: Option<Option<Notice>>,
    /// Set while a position with cards still to deal waits for its prompt.
    pondering: Timer,
    has_pondered: bool,
    /// The player has waved the prompt away.
    pub is_hidden: bool,
    /// The moves that are being played out.
    finish: Vec<Action>,
    pace: Timer,
}

impl Hints {
    pub fn ask(&mut self) {
        self.is_asked = true;
    }

    /// The hint that was asked for, with the action to light, once it is known. `look` asks what lies beyond the hints.
    pub fn poll(
        &mut self,
        progress: &Progress,
        wants_tips: bool,
        look: &mut dyn FnMut(&mut Io) -> Option<Beyond>,
        io: &mut Io,
    ) -> Option<(Notice, Option<Action>)> {
        self.has_pondered |= progress.view().deals_left() == 0 || self.pondering.fires(io);
        if !self.has_pondered && !self.pondering.is_set() {
            self.pondering = Timer::after(PONDERING_MS, io);
        }
        if !self.is_asked && (self.prompt.is_some() || !self.has_pondered) {
            return None;
        }
        let (list, mut look) = (self.list.get_or_insert_with(|| progress.view().hints()), || look(io));
        if self.prompt.is_none() && self.has_pondered {
            self.prompt = prompt(progress, list, wants_tips, &mut look);
        }
        let hint = self.is_asked.then(|| hint(progress, list, self.shown, &mut look))??;
        (self.is_asked, self.shown) = (false, self.shown + 1);
        Some(hint)
    }

    /// Whether nothing is left to do but deal.
    pub fn calls_for_a_deal(&self) -> bool {
        self.prompt().is_some_and(|prompt| prompt.message == message!(TableTimeToDeal))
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

fn leads_to_a_deal(hint: &Hint) -> bool {
    matches!(hint.reason, Reason::Deals | Reason::FillsGap)
}

/// The hint for this turn. Nothing while `look` has no answer.
fn hint(
    progress: &Progress,
    list: &[Hint],
    turn: usize,
    look: &mut dyn FnMut() -> Option<Beyond>,
) -> Option<(Notice, Option<Action>)> {
    let shown = |hint: &Hint| (Notice::suggesting(progress, hint.action, hint.reason), Some(hint.action));
    let moves = list.iter().take_while(|hint| !leads_to_a_deal(hint)).count();
    if turn < moves || moves == list.len() && moves > 0 {
        return Some(shown(&list[turn % moves]));
    }
    let more = match beyond(progress, look)? {
        Beyond::Win => offer_the_move(message!(TableMoreToFind)),
        Beyond::Coach(Prospect::More) => {
            Notice::offering(message!(TableMoreToFind), message!(LabelAskTheCoach), Command::Ask(Question::Advice))
        }
        Beyond::Coach(Prospect::WouldDeal) if moves == 0 && turn.is_multiple_of(list.len() + 1) => {
            return Some((message!(TableMoreToFind).into(), None));
        }
        Beyond::Coach(Prospect::WouldDeal) if moves == 0 => return Some(shown(&list[turn % (list.len() + 1) - 1])),
        _ if !list.is_empty() => return Some(shown(&list[turn % list.len()])),
        Beyond::Unknown => {
            return Some((Notice { message: message!(TableSolverUnavailable), ..way_out(progress) }, None));
        }
        Beyond::Coach(_) => return Some((way_out(progress), None)),
    };
    let others = list.iter().filter(|hint| !leads_to_a_deal(hint)).map(shown);
    let mut all: Vec<_> = (moves == 0).then_some((more, None)).into_iter().chain(others).collect();
    Some(all.swap_remove(turn % all.len()))
}

/// What is said unasked, if anything. Nothing while `look` has no answer.
fn prompt(
    progress: &Progress,
    list: &[Hint],
    wants_tips: bool,
    look: &mut dyn FnMut() -> Option<Beyond>,
) -> Option<Option<Notice>> {
    let notice = match list.first() {
        _ if progress.finish().is_some() => {
            let finish = Command::Play(Play::Finish);
            return Some(Some(Notice::offering(message!(TableOnlyTidying), message!(LabelFinishGame), finish)));
        }
        Some(hint) if hint.reason == Reason::Deals && wants_tips => message!(TableTimeToDeal).into(),
        Some(_) => return Some(None),
        None => way_out(progress),
    };
    Some((beyond(progress, look)? == Beyond::Coach(Prospect::Nothing)).then_some(notice))
}

fn beyond(progress: &Progress, look: &mut dyn FnMut() -> Option<Beyond>) -> Option<Beyond> {
    if progress.view().moves().is_empty() { Some(Beyond::Coach(Prospect::Nothing)) } else { look() }
}

fn way_out(progress: &Progress) -> Notice {
    let message =
        if progress.view().moves().is_empty() { message!(TableNoLegalMove) } else { message!(TableNoUsefulMove) };
    let notice =
        Notice::from(message).or_if(progress.undos_available() > 0, message!(LabelUndo), Command::Play(Play::Undo));
    if progress.view().variant().mode().has_clock() {
        return notice.or_if(true, message!(LabelCollectPoints), Command::Prompt(Prompt::End));
    }
    notice.or_if(true, message!(LabelWhatWentWrong), Command::Prompt(Prompt::LookBack)).or_if(
        true,
        message!(LabelPlayAnother),
        Command::Switch(Switch::NewGame),
    )
}
