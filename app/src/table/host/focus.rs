//! Keeps the focus where the keys act: on the cursor's card, or in the panel that covers it.

use std::cell::Cell;

use client::command::Command;
use client::scene::{Kind, Scene};
use client::{Input, Target};
use leptos::prelude::document;
use web_sys::{Event, HtmlElement};
use words::Label;

use super::inbox;
use super::pointer;
use crate::shell::browser;

thread_local! {
    /// Still true once the focused card or notice has gone, and the focus has fallen to the page.
    static IS_ON_FELT: Cell<bool> = const { Cell::new(false) };
    /// The title of the panel that the focus was last moved for, and the button that opened it.
    static PANEL: Cell<(Option<Label>, Option<HtmlElement>)> = const { Cell::new((None, None)) };
}

pub fn listen() {
    browser::listen(&document(), "focusin", |event: Event| {
        IS_ON_FELT.set(browser::closest(&event, ".board, .notice").is_some());
        if let Target::Card(place) = pointer::target(&event) {
            inbox::send(Input::Focused(place));
        }
    });
}

/// Whether a key that was pressed here is meant for the cards.
pub fn is_on_board(event: &Event) -> bool {
    browser::closest(event, ".board").is_some() || IS_ON_FELT.get() && browser::closest(event, "main").is_none()
}

pub fn to_cursor() {
    to(".felt:has(> .veil[hidden]) > .board [tabindex='0']");
}

pub fn follow(scene: &Scene, before: &Scene, is_wanted: bool) {
    let is_reviewing = |scene: &Scene| matches!(scene.controls.main[0].command, Command::Seek(_));
    let (title, (last_title, mut opener)) = (scene.panel.as_ref().map(|panel| panel.title), PANEL.take());
    match &scene.panel {
        Some(panel) if title != last_title => {
            opener = opener.or_else(|| browser::find(".icon-end:focus"));
            // A result is read before anything is pressed, so that one Enter too many doesn't dismiss it.
            to(if panel.kind == Kind::Prompt && !panel.choices.is_empty() { ".panel button" } else { ".panel" });
        }
        Some(_) => {}
        None if is_reviewing(scene) && !is_reviewing(before) => to(".controls :is(.icon-play, .icon-pause)"),
        None if is_wanted || last_title.is_some() || is_reviewing(before) && !is_reviewing(scene) => {
            match opener.take().filter(|button| !button.has_attribute("aria-disabled")) {
                Some(button) => _ = button.focus(),
                None => to_cursor(),
            }
        }
        // Focusing makes the browser lay the page out, which it is about to do for the frame in any case.
        None if IS_ON_FELT.get() && (&scene.board, &scene.notice) != (&before.board, &before.notice) => {
            browser::before_next_frame(|| {
                if IS_ON_FELT.get() && browser::find(".notice :focus").is_none() {
                    to_cursor();
                }
            });
        }
        None => {}
    }
    PANEL.set((title, opener));
}

fn to(selector: &str) {
    browser::find(selector).map(|element| element.focus());
}
