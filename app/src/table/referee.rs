//! Talking to the referee: one request at a time, repeated until it is answered.

use std::cell::Cell;

use leptos::prelude::*;
use web_sys::Event;

use super::refereed::Ruling;
use super::speech;
use super::state::{Table, now};
use crate::{browser, words};

/// How often to look while the referee may start or stop the clock by itself, or can't be reached.
const WATCHFUL_MS: u32 = 1000;
/// How many of those looks are skipped in ordinary play, where only a second tab can bring news.
const CALM_SKIPS: u32 = 5;
const PATIENCE_MS: u64 = 2000;

thread_local! {
    static ASKING_SINCE: Cell<Option<u64>> = const { Cell::new(None) };
}

impl Table {
    pub fn follow_referee(self) {
        browser::listen(&window(), "focus", move |_: Event| self.consult());
        browser::listen(&window(), "online", move |_: Event| self.consult());
        self.consult();
        self.watch_referee(0);
    }

    /// Sends whatever is waiting, or else just looks.
    pub fn consult(self) {
        let Some((request, order)) = self.play.read_untracked().refereed().map(|game| game.request()) else { return };
        if let Some(since) = ASKING_SINCE.get() {
            if browser::steady_now() - since > PATIENCE_MS && self.link_trouble.get_untracked().is_none() {
                self.link_trouble.set(Some("Waiting for the referee, and the clock is running…"));
            }
            return;
        }
        ASKING_SINCE.set(Some(browser::steady_now()));
        browser::spawn(async move {
            let reply = browser::post("/api/v1/referee", &request).await;
            ASKING_SINCE.set(None);
            let ruling = reply.as_ref().and_then(|(_, body)| serde_json::from_str(body).ok());
            self.link_trouble.set(match reply {
                _ if ruling.is_some() => None,
                Some((401, _)) => Some("You are signed out, and the clock is running. Sign in again to go on."),
                Some((400..500, _)) => Some("The referee no longer knows this game. Reload the page."),
                _ => Some("The referee can't be reached, and the clock is running. Trying again…"),
            });
            if let Some(ruling) = ruling {
                self.abide_by(&ruling, order);
            }
        });
    }

    fn abide_by(self, ruling: &Ruling, order: Option<&'static str>) {
        let (before, actions) = (self.view(), self.play.read_untracked().progress().actions().to_vec());
        self.play.write().abide_by(ruling, order, now());
        self.keep_time();
        if self.play.read_untracked().progress().actions() != actions {
            self.clear();
        }
        let news = speech::changes(&before, &self.view()).join(" ");
        match &ruling.refusal {
            Some(refusal) => self.tell(words::sentence(refusal)),
            None if order.is_none() && !news.is_empty() => self.say(news),
            None => {}
        }
        if self.play.read_untracked().refereed().is_some_and(|game| game.has_news()) {
            self.consult();
        }
    }

    fn watch_referee(self, beat: u32) {
        browser::after(WATCHFUL_MS, move || {
            let play = self.play.read_untracked();
            let is_calm =
                play.is_running() && ASKING_SINCE.get().is_none() && self.link_trouble.get_untracked().is_none();
            let is_done = play.is_done();
            drop(play);
            if !is_done {
                if !is_calm || beat.is_multiple_of(CALM_SKIPS) {
                    self.consult();
                }
                self.watch_referee(beat + 1);
            }
        });
    }
}
