//! Saving the game on the table, and changing it for another.

use engine::{Attempt, AttemptId, Deal, Help, Mode, Origin, Outcome, Summary, Variant};
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::command::Command;
use super::notice::Notice;
use super::play::Play;
use super::state::{Table, now};
use super::{cursor, measure};
use crate::solving::deals;
use crate::store::Store;
use crate::{address, browser, sync, words};

const PRACTICE_SECONDS: u32 = 600;

pub fn time_limit(deal: &Deal) -> Option<u32> {
    (deal.variant().mode() == Mode::Timed).then_some(PRACTICE_SECONDS)
}

pub fn fresh_attempt(deal: Deal, time_limit: Option<u32>, origin: Origin) -> Attempt {
    Attempt::new(browser::random().into(), deal, time_limit, origin, browser::now()).expect("the limit suits the deal")
}

/// Another try at a deal. A pasted layout may have been arranged to win, so it never counts.
pub fn again(attempt: &Attempt, time_limit: Option<u32>) -> Attempt {
    let deal = attempt.deal().clone();
    let origin = if deal.seed().is_some() { Origin::Dealt } else { Origin::Pasted };
    fresh_attempt(deal, time_limit, origin)
}

impl Table {
    /// Stores the game and queues it for sync, or else tells the referee.
    pub fn save(self) {
        if self.is_refereed() {
            return self.consult();
        }
        self.play.read_untracked().attempt().inspect(|attempt| Store::here().queue(attempt));
        self.save_locally();
        sync::soon();
    }

    pub fn save_locally(self) {
        let was_changed = self.play.write_untracked().attempt_mut().is_some_and(|attempt| Store::here().save(attempt));
        if was_changed {
            self.follow_attempt();
        }
    }

    /// Shows what another tab or device has added to this game.
    pub fn follow_attempt(self) {
        let before = self.view();
        self.play.write().follow_attempt(now());
        self.keep_time();
        if self.view() != before {
            self.clear();
            self.say("The game has been played on elsewhere.".to_owned());
        }
    }

    pub fn new_game(self, variant: Variant) {
        let deal = deals::next(variant, &self.settings.read_untracked());
        deals::prepare(variant, &self.settings.read_untracked());
        let limit = time_limit(&deal);
        self.leave_for(fresh_attempt(deal, limit, Origin::Dealt), "New game.");
    }

    pub fn restart(self, time_limit: Option<u32>) {
        if let Some(own) = self.own() {
            self.leave_for(again(&own.attempt, time_limit), "Dealt again.");
        }
    }

    pub fn resume(self, id: AttemptId) {
        browser::spawn(async move {
            let Some(mut attempt) = Store::here().game(id).await else {
                return self.tell("That game isn't in this browser.");
            };
            attempt.resume(browser::now());
            self.stop_running_clock();
            self.put_on_table(attempt);
            self.save();
            self.say("Game resumed.".to_owned());
        });
    }

    pub fn resume_last(self) {
        let shown = self.play.read_untracked().attempt().map(Attempt::id);
        let is_unfinished =
            |game: &Summary| Some(game.id) != shown && matches!(game.outcome, Outcome::Open | Outcome::Left);
        match Store::here().recent().into_iter().find(is_unfinished) {
            Some(game) => self.resume(game.id),
            None => self.tell("There is no other recent game to go back to."),
        }
    }

    pub fn pick_line(self, line: usize) {
        self.amend(|attempt| attempt.pick(line, browser::now()));
        self.follow_attempt();
    }

    pub fn put_on_table(self, attempt: Attempt) {
        let deal = attempt.deal();
        let link = deal.seed().map_or(format!("/?game={}", attempt.id()), |seed| address::link(deal.variant(), seed));
        let id = JsValue::from(attempt.id().to_string());
        _ = window().history().and_then(|history| history.replace_state_with_url(&id, "", Some(&link)));
        document().set_title(&words::title(deal));

        self.clear();
        self.review.set(None);
        self.cursor.set(cursor::end_of(0));
        self.play.set(Play::open(attempt));
        self.mark_if_watched();
        self.run_clock_if_uncovered();
        self.save_locally();
        browser::spawn(Store::here().tidy());
    }

    /// A game is assisted if its solution has been watched, here or on another device.
    pub fn mark_if_watched(self) {
        let mut play = self.play.write_untracked();
        if !play.is_done()
            && let Some(attempt) = play.attempt_mut()
            && attempt.help() == Help::Unaided
            && Store::here().has_watched(attempt.deal())
        {
            attempt.receive(Help::Assisted);
        }
    }

    /// Offers the way back to a game that has just been put away.
    pub fn offer_return(self, id: AttemptId, text: String) {
        self.show(Notice { text, offer: Some(("Resume it", Command::Resume(id))) });
    }

    fn leave_for(self, next: Attempt, announcement: &str) {
        self.stop_running_clock();
        let unfinished = self.play.with_untracked(|play| {
            play.attempt().filter(|_| !play.progress().actions().is_empty() && !play.is_done()).map(Attempt::id)
        });
        if unfinished.is_some() {
            self.amend(|attempt| attempt.leave(browser::now()));
        }
        // A second slip of the finger mustn't take the way back away.
        let offered = match self.notice.get_untracked().and_then(|notice| notice.offer) {
            Some((_, Command::Resume(id))) => Some(id),
            _ => None,
        };
        self.deal_from_stock();
        self.put_on_table(next);
        match unfinished.or(offered) {
            Some(id) => self.offer_return(id, format!("{announcement} The game you left is kept.")),
            None => self.say(announcement.to_owned()),
        }
    }

    /// Puts every card on the stock for an instant, so that the next scene flies out from there.
    fn deal_from_stock(self) {
        if let Some(board) = browser::find(".board") {
            _ = board.class_list().add_1("gathered");
            measure::settle();
            _ = board.class_list().remove_1("gathered");
        }
        *self.shuffles.write() += 1;
    }
}
