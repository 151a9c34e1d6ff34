//! Words on the screen, which are also spoken.

use engine::Mode;
use leptos::prelude::*;

use super::command::Command;
use super::state::Table;
use crate::browser;

const NOTICE_MS: u32 = 5000;
const OFFER_MS: u32 = 12_000;
const READING_MS_PER_LETTER: u32 = 90;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notice {
    pub text: String,
    /// Something to do about it.
    pub offer: Option<(&'static str, Command)>,
}

impl Table {
    /// Announces to screen readers only.
    pub fn say(self, mut text: String) {
        // A live region is silent if its text doesn't change.
        if *self.speech.read_untracked() == text {
            text.push('\u{a0}');
        }
        self.speech.set(text);
    }

    pub fn tell(self, text: impl Into<String>) {
        self.show(Notice { text: text.into(), offer: None });
    }

    pub fn show(self, notice: Notice) {
        let least = if notice.offer.is_some() { OFFER_MS } else { NOTICE_MS };
        let wait = least.max(notice.text.len() as u32 * READING_MS_PER_LETTER);
        let number = self.show_until_replaced(notice);
        browser::after(wait, move || {
            if self.notices.get_value() == number {
                self.notice.set(None);
            }
        });
    }

    /// Gives the notice's number.
    pub fn show_until_replaced(self, mut notice: Notice) -> u32 {
        if self.notice.read_untracked().as_ref().is_some_and(|shown| shown.text == notice.text) {
            notice.text.push('\u{a0}');
        }
        self.notice.set(Some(notice));
        self.notices.update_value(|number| *number += 1);
        self.notices.get_value()
    }

    /// What the position itself calls for, while nothing else is being said.
    pub fn suggestion(self) -> Option<Notice> {
        if let Some(review) = &*self.review.read() {
            return Some(Notice { text: review.caption.to_owned(), offer: None });
        }
        let play = self.play.read();
        let (progress, view) = (play.progress(), play.progress().view());
        let is_idle = play.cover().is_none() && !self.is_asking_to_end.get() && !self.marks.read().is_quiet;
        // In a refereed game these would be hints.
        if !self.is_ready.get() || !is_idle || play.is_done() || view.deals_left() > 0 || play.refereed().is_some() {
            return None;
        }
        let (text, offer) = match play.mode() {
            _ if progress.finish().is_some() => ("Only tidying remains.", Some(("Finish the game", Command::Finish))),
            Mode::Timed if view.hints().is_empty() => {
                ("No useful move is left.", Some(("Collect your points", Command::AskToEnd)))
            }
            Mode::Classic if view.moves().is_empty() => ("No legal move is left. Undo, or start again.", None),
            _ => return None,
        };
        Some(Notice { text: text.to_owned(), offer })
    }
}
