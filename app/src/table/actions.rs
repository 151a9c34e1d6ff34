//! Playing: every move, deal and undo passes through `act`.

use engine::{Action, Mode, Refusal};
use leptos::prelude::*;

use super::command::Command;
use super::notice::Notice;
use super::scene::{Marks, Place};
use super::sound::Sound;
use super::speech;
use super::state::{Table, now};
use crate::solving::deals;
use crate::words;

const FINISH_STEP_MS: u32 = 160;
const REFUSAL_MS: u32 = 1200;

impl Table {
    /// Whether the action was played. If not, the player has been told why.
    pub fn act(self, action: Action) -> bool {
        if !self.takes_moves() {
            return false;
        }
        let before = self.view();
        let played = self.play.write().act(action, now());
        if let Err(refusal) = played {
            let run = if let Action::Move(run) = action { Some(Place::head_of(&before, run)) } else { None };
            self.refuse(words::sentence(refusal), run);
            self.marks.write().flashes_gaps = refusal == Refusal::EmptyColumn;
            return false;
        }
        self.clear();
        self.save();
        self.keep_time();
        if !self.is_refereed() {
            deals::prepare(before.variant(), &self.settings.read_untracked());
        }
        let after = self.view();
        self.say(speech::outcome(&before, action, self.play.read_untracked().progress()));
        self.sound(Sound::of(&before, action, &after));
        true
    }

    /// Whether the cards are in play now. If not, the player has been told why, or can see it.
    pub fn takes_moves(self) -> bool {
        self.end_if_out_of_time();
        if self.review.read_untracked().is_some() {
            self.tell("This is a replay. Close it to play.");
            return false;
        }
        let play = self.play.read_untracked();
        if play.cover().is_some() {
            self.say("The cards are hidden until the clock runs.".to_owned());
        }
        self.is_ready.get_untracked() && play.cover().is_none() && !play.needs_pick() && !play.is_done()
    }

    /// Says why not, and shakes the run in question.
    pub fn refuse(self, why: String, run: Option<Place>) {
        self.marks.update(|marks| *marks = Marks { refused: run, spread: marks.spread, ..Marks::default() });
        self.later(REFUSAL_MS, move || self.marks.update(|marks| (marks.refused, marks.flashes_gaps) = (None, false)));
        self.tell(why);
        self.sound(Sound::Refusal);
    }

    /// In Timed, deals the lowest Draw Pile.
    pub fn deal(self) {
        let view = self.view();
        match view.deals().first() {
            Some(&deal) => _ = self.act(deal),
            None if view.deals_left() > 0 => _ = self.act(Action::Deal),
            None => self.refuse(words::sentence(Refusal::NothingToDeal), None),
        }
    }

    pub fn redo(self) {
        let redo = self.play.read_untracked().progress().redo();
        match redo {
            Some(action) => _ = self.act(action),
            None if self.takes_moves() => self.tell("There is nothing to redo."),
            None => {}
        }
    }

    pub fn hint(self) {
        if !self.takes_moves() {
            return;
        }
        let view = self.view();
        let hints = view.hints();
        let shown = self.turn.read_value().hints_shown;
        self.turn.write_value().hints_shown += 1;
        if let Some(&hint) = hints.get(shown % hints.len().max(1)) {
            let text = speech::hint(self.play.read_untracked().progress(), hint);
            return self.point_out(hint.action, text);
        }
        let text = if view.moves().is_empty() {
            "No legal move is left."
        } else {
            "No useful move is in sight, though cards can still move."
        };
        let can_undo = self.play.read_untracked().progress().undos_available() > 0;
        let offer = match view.variant().mode() {
            Mode::Timed => Some(("Collect your points", Command::AskToEnd)),
            Mode::Classic => can_undo.then_some(("Take a move back", Command::Undo)),
        };
        self.show(Notice { text: text.to_owned(), offer });
    }

    /// Lights an action's source and target.
    pub fn point_out(self, action: Action, text: String) {
        self.marks.set(Marks { hint: Some(action), ..Marks::default() });
        self.tell(text);
    }

    pub fn finish(self) {
        let actions = self.play.read_untracked().progress().finish();
        self.play_out(actions.unwrap_or_default().into_iter());
    }

    /// Plays one action after another, until the player does anything else.
    fn play_out(self, mut actions: std::vec::IntoIter<Action>) {
        if actions.next().is_some_and(|action| self.act(action)) {
            self.later(FINISH_STEP_MS, move || self.play_out(actions));
        }
    }

    pub fn read_table(self) {
        let left = self.play.read_untracked().ms_left(now().steady);
        let time =
            left.map_or(String::new(), |left| format!(" {} left.", words::count((left / 1000) as usize, "second")));
        self.read_out(self.with_shown(speech::table) + &time);
    }

    pub fn read_out(self, text: String) {
        let is_covered = self.is_covered();
        self.say(if is_covered { "The cards are hidden until the clock runs.".to_owned() } else { text });
    }

    pub fn is_covered(self) -> bool {
        self.play.read().cover().is_some() && self.review.read().is_none()
    }
}
