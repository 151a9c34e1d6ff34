//! Keys work wherever the focus is, unless a dialog is open. `client/src/table/board/keys.rs` says what each means.

use client::Key;
use leptos::ev;
use leptos::prelude::*;

use super::dialogs::DialogState;
use super::focus::Focus;
use super::pointer;
use super::state::TableState;

pub fn listen(table: TableState, dialogs: DialogState, focus: Focus) {
    window_event_listener(ev::keydown, move |event| {
        pointer::show_focus(true);
        if event.alt_key() || dialogs.is_open() {
            return;
        }
        let name = event.key().to_ascii_lowercase();
        // A held Enter would deal every pile, or go straight through a confirmation.
        if name == "enter" && event.repeat() {
            return event.prevent_default();
        }
        let key = Key {
            name: &name,
            code: &event.code(),
            control: event.ctrl_key() || event.meta_key(),
            shift: event.shift_key(),
            is_repeat: event.repeat(),
            is_on_board: focus.is_on_board(&event),
        };
        if let Some(command) = table.client.with(|client| client.command_for(key)) {
            event.prevent_default();
            table.command(command);
        }
    });
}
