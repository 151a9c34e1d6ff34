use client::{Command, Key};
use leptos::prelude::window;
use web_sys::KeyboardEvent;

use super::focus;
use super::inbox;
use crate::shell::browser;

const REPEATING_BUTTONS: &str = ".icon-undo, .icon-redo, .icon-back, .icon-forward";

pub fn listen(command_for: impl Fn(Key) -> Option<Command> + 'static) {
    browser::listen(&window(), "keydown", move |event: KeyboardEvent| {
        _ = browser::root().class_list().toggle_with_force("pointing", false);
        if event.alt_key() || browser::find("dialog[open]").is_some() {
            return;
        }
        let name = event.key().to_ascii_lowercase();
        // A held Enter would deal every pile, or go straight through a confirmation.
        if name == "enter" && event.repeat() && browser::closest(&event, REPEATING_BUTTONS).is_none() {
            return event.prevent_default();
        }
        let key = Key {
            name: &name,
            code: &event.code(),
            control: event.ctrl_key() || event.meta_key(),
            shift: event.shift_key(),
            is_repeat: event.repeat(),
            is_on_board: focus::is_on_board(&event),
        };
        if let Some(command) = command_for(key) {
            event.prevent_default();
            inbox::command(command);
        }
    });
}
