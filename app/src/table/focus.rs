//! Keeps focus where the keys act: on the cursor's card, or in the panel that covers it.

use std::cell::Cell;

use leptos::prelude::*;
use web_sys::{Event, HtmlElement};

use super::gesture::Target;
use super::pointer;
use super::state::Table;
use crate::browser;
use crate::live::effect;

thread_local! {
    /// Still true once the focused card or notice has gone, and focus has fallen to the page.
    static IS_ON_FELT: Cell<bool> = const { Cell::new(false) };
}

/// Focuses the first match, once it has been drawn.
pub fn to(selector: &'static str) {
    browser::after_drawing(move || _ = browser::find(selector).map(|element| element.focus()));
}

pub fn to_cursor() {
    to(".felt:has(.veil[hidden]) .board [tabindex='0']");
}

pub fn listen(table: Table) {
    browser::listen(&document(), "focusin", move |event: Event| {
        IS_ON_FELT.set(browser::closest(&event, ".board, .notice").is_some());
        // A screen reader or a click can move focus too.
        match pointer::target(&event) {
            Target::Card(place) if place != table.settled_cursor.get_untracked() => table.cursor.set(place),
            _ => {}
        }
    });
}

pub fn follow(table: Table) {
    effect(move || {
        table.shown.track();
        table.shown_notice.track();
        if IS_ON_FELT.get() {
            browser::after_drawing(|| {
                if browser::find(".notice :focus").is_none() {
                    to_cursor();
                }
            });
        }
    });

    let (mut shown_title, mut opener) = (None, None::<HtmlElement>);
    effect(move || {
        let title = table.panel.read().as_ref().filter(|_| table.is_ready.get()).map(|panel| panel.title);
        if std::mem::replace(&mut shown_title, title) == title {
            return;
        }
        if title.is_some() {
            opener = opener.take().or_else(|| browser::find(".icon-end:focus"));
            // A result is read before anything is pressed, so that one Enter too many doesn't dismiss it.
            return to(".result .panel, .panel button");
        }
        match opener.take().filter(|button| !button.has_attribute("aria-disabled")) {
            Some(button) => _ = button.focus(),
            None if table.review.read_untracked().is_none() => to_cursor(),
            None => {}
        }
    });
}
