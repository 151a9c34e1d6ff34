//! Keeps the focus where the keys act: on the cursor's card, or in the panel that covers it.

use client::Command;
use client::table::scene::{Kind, Scene, Spot};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

use super::card;
use crate::shell::browser;

#[derive(Clone, Copy)]
pub struct Focus {
    /// Still true once the focused card or notice has gone, and the focus has fallen to the page.
    is_on_felt: StoredValue<bool>,
    is_cursor_wanted: StoredValue<bool>,
    /// The button that opened the panel.
    opener: StoredValue<Option<HtmlElement>, LocalStorage>,
}

impl Default for Focus {
    fn default() -> Self {
        let (is_on_felt, is_cursor_wanted) = Default::default();
        Self { is_on_felt, is_cursor_wanted, opener: StoredValue::new_local(None) }
    }
}

impl Focus {
    pub fn note(self, focusing: &Event) {
        self.is_on_felt.set_value(browser::closest(focusing, ".board, .notice").is_some());
    }

    /// Whether a key that was pressed here is meant for the cards.
    pub fn is_on_board(self, key: &Event) -> bool {
        browser::closest(key, ".board").is_some()
            || self.is_on_felt.get_value() && browser::closest(key, "main").is_none()
    }

    /// The cursor is to have the focus, once it has been drawn.
    pub fn want_cursor(self) {
        self.is_cursor_wanted.set_value(true);
    }

    /// A card that stops being focusable while it has the focus makes the browser restyle the page half drawn.
    pub fn leave_departing_card(self, scene: &Scene) {
        if let Some(focused) = document().active_element()
            && let Some(card) = card::id_of(&focused).and_then(|id| scene.board.cards.get(id))
            && !card.is_some_and(|card| matches!(card.spot, Spot::Column(_)))
        {
            _ = focused.unchecked_into::<HtmlElement>().blur();
        }
    }

    /// Moves it, once `scene` has been drawn in place of `before`.
    pub fn follow(self, scene: &Scene, before: &Scene, was_ready: bool) {
        let is_reviewing = |scene: &Scene| matches!(scene.controls.main[0].command, Command::Seek(_));
        let title = |scene: &Scene| scene.panel.as_ref().map(|panel| (panel.kind, panel.title.clone()));
        let is_wanted = std::mem::take(&mut *self.is_cursor_wanted.write_value());
        let has_closed = was_ready && (before.panel.is_some() || is_reviewing(before) && !is_reviewing(scene));
        match &scene.panel {
            Some(panel) if !was_ready || title(scene) != title(before) => {
                self.opener.update_value(|opener| *opener = opener.take().or_else(|| browser::find(".icon-end:focus")));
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
            None if is_wanted || has_closed => {
                let opener = self.opener.write_value().take().filter(|button| !button.has_attribute("aria-disabled"));
                opener.map_or_else(to_cursor, |button| _ = button.focus());
            }
            // Focusing makes the browser lay the page out, which it is about to do for the frame in any case.
            None if self.is_on_felt.get_value() && (&scene.board, &scene.notice) != (&before.board, &before.notice) => {
                request_animation_frame(move || {
                    if self.is_on_felt.get_value() && browser::find(".notice :focus").is_none() {
                        to_cursor();
                    }
                });
            }
            None => {}
        }
    }
}

fn to_cursor() {
    to(".felt:not(:has(> .veil)) > .board [tabindex='0']");
}

fn to(selector: &str) {
    browser::find(selector).map(|element| element.focus());
}
