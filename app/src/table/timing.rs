//! Starting, pausing and ending, and keeping the clock on the screen.

use std::cell::Cell;

use leptos::prelude::*;
use web_sys::Event;

use super::play::Cover;
use super::state::{Table, now};
use crate::{browser, words};

/// The seconds left at which a screen reader is told the time.
const WARNINGS: [u32; 3] = [120, 60, 10];

thread_local! {
    static IS_TICKING: Cell<bool> = const { Cell::new(false) };
}

impl Table {
    pub fn go(self) {
        self.play.write().go(now());
        self.keep_time();
        self.consult();
        self.say("The clock is running.".to_owned());
    }

    /// Pauses, or goes on from a pause.
    pub fn pause(self) {
        self.end_if_out_of_time();
        let cover = self.play.read_untracked().cover();
        match cover {
            Some(Cover::Paused) => self.go(),
            Some(Cover::AwaitingGo) => {}
            None if self.play.read_untracked().refereed().is_some_and(|game| game.pause_ms_left == 0) => {
                self.tell("You have used all 60 seconds of pause.");
            }
            None => self.stop_clock(),
        }
    }

    pub fn ask_to_end(self) {
        let play = self.play.read_untracked();
        self.is_asking_to_end.set(!play.is_done() && play.cover() != Some(Cover::AwaitingGo));
    }

    pub fn end(self) {
        self.play.write().end(now());
        self.clear();
        self.save();
    }

    pub fn end_if_out_of_time(self) {
        let is_out = self.play.with_untracked(|play| play.is_running() && play.ms_left(now().steady) == Some(0));
        if is_out && self.is_refereed() {
            // Only the referee's clock ends such a game, and ours may be ahead of it.
            self.consult();
        } else if is_out {
            self.end();
        }
    }

    /// Wakes at each new second for as long as the clock runs.
    pub fn keep_time(self) {
        let steady = browser::steady_now();
        self.tick.set(steady);
        let play = self.play.read_untracked();
        if play.is_running() && !IS_TICKING.replace(true) {
            let wait = play
                .ms_left(steady)
                .map_or(1000 - play.clock_ms(steady) % 1000, |left| if left == 0 { 1000 } else { left % 1000 + 1 });
            browser::after(wait as u32, move || {
                IS_TICKING.set(false);
                self.on_second();
            });
        }
    }

    /// Time out of sight isn't time played.
    pub fn stop_clock_while_hidden(self) {
        browser::listen(&window(), "pagehide", move |_: Event| self.stop_running_clock());
        browser::listen(&document(), "visibilitychange", move |_: Event| {
            if document().hidden() { self.stop_running_clock() } else { self.run_clock_if_uncovered() }
        });
    }

    pub fn run_clock_if_uncovered(self) {
        if self.play.read_untracked().cover().is_none() && !document().hidden() {
            self.play.write().go(now());
        }
        self.keep_time();
    }

    pub fn stop_running_clock(self) {
        self.end_if_out_of_time();
        if self.play.read_untracked().is_running() {
            self.stop_clock();
        }
    }

    fn stop_clock(self) {
        self.play.write().pause(now());
        if self.play.read_untracked().cover().is_some() {
            self.clear();
        }
        self.save();
        self.keep_time();
    }

    fn on_second(self) {
        self.end_if_out_of_time();
        let now = now();
        let left = self.play.with_untracked(|play| play.ms_left(now.steady).filter(|_| play.is_running()));
        if let Some(left) = left {
            self.play.write_untracked().bank_time(now);
            self.save_locally();
            if WARNINGS.contains(&((left / 1000) as u32)) {
                self.say(format!("{} left.", words::count((left / 1000) as usize, "second")));
            }
        }
        self.keep_time();
    }
}
