//! Keeps the focus where the keys act: on the cursor's card, or in the panel that covers it.

use std::cell::Cell;

use client::command::Command;
use client::scene::{Kind, Scene, Spot};
use client::{Input, Target};
use leptos::prelude::document;
use web_sys::{Event, HtmlElement};
use words::Label;

use super::inbox;
use super::pointer;
use crate::shell::browser;

type Title = (Kind, Label);

thread_local! {
    /// Still true once the focused card or notice has gone, and the focus has fallen to the page.
    static IS_ON_FELT: Cell<bool> = const { Cell::new(false) };
    /// The title of the panel that the focus was last moved for, and the button that opened it.
    static PANEL: Cell<(Option<Title>, Option<HtmlElement>)> = const { Cell::new((None, None)) };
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

/// A card that stops being focusable while it has the focus makes the browser restyle the page half drawn.
pub fn leave_departing_card(scene: &Scene) {
    let Some(focused) = browser::find(".card:focus") else { return };
    let card = focused.id()[1..].parse().ok().and_then(|id: usize| scene.board.cards[id]);
    if !card.is_some_and(|card| matches!(card.spot, Spot::Column(_))) {
        _ = focused.blur();
    }
}

pub fn follow(scene: &Scene, before: &Scene, is_wanted: bool, was_ready: bool) {
    let is_reviewing = |scene: &Scene| matches!(scene.controls.main[0].command, Command::Seek(_));
    let title = scene.panel.as_ref().map(|panel| (panel.kind, panel.title));
    let (last_title, mut opener) = PANEL.take();
    match &scene.panel {
        Some(panel) if title != last_title => {
            opener = opener.or_else(|| browser::find(".icon-end:focus"));
            // A result is read before anything is pressed, so that one Enter too many doesn't dismiss it.
            let is_read_first = matches!(panel.kind, Kind::Result | Kind::Interruption) || panel.choices.is_empty();
            to(if is_read_first { ".panel" } else { ".panel button" });
        }
        Some(_) => {}
        // Whatever a lesson asks for next has the focus, so that Enter does it.
        None if scene.guide.is_some() && (scene.guide != before.guide || !was_ready) => {
            to_cursor();
            to(".lit, .pile.hint-target");
        }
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
