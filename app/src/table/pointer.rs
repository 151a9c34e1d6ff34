//! Sends a finger's or a mouse's events to the client, which finds the taps and drags in them.

use std::cell::Cell;

use client::table::board::geometry::Point;
use client::{Command, Input, Pointer, Target, Touch};
use leptos::ev::{self, MouseEvent, PointerEvent};
use leptos::prelude::*;

use super::measure;
use super::state::TableState;
use crate::shell::browser;

thread_local! {
    /// Where the board was at the last press. Asking again at each movement would make the browser lay it out.
    static ORIGIN: Cell<Point> = const { Cell::new(Point { x: 0.0, y: 0.0 }) };
    /// The control that the last press began on, if any, until the click that follows it.
    static PRESSED: Cell<Option<Option<Command>>> = const { Cell::new(None) };
}

/// A drag may leave the board, so all but its start is heard at the window.
pub fn listen(table: TableState) {
    let send = move |pointer| table.send(Input::Pointer(pointer));
    Effect::new(|| show_focus(false));
    window_event_listener(ev::pointerdown, move |event| press(table, None, &event));
    window_event_listener(ev::pointermove, move |event| {
        if event.buttons() != 0 {
            send(Pointer::Moved(touch(&event)));
        }
    });
    window_event_listener(ev::pointerup, move |event| send(Pointer::Up(touch(&event))));
    window_event_listener(ev::click, |_| PRESSED.set(None));
    window_event_listener(ev::pointercancel, move |_| send(Pointer::Lost));
    window_event_listener(ev::blur, move |_| send(Pointer::Lost));
}

/// The innermost element that calls this has the press. One that is off the board has no target.
pub fn press(table: TableState, target: Option<Target>, event: &PointerEvent) {
    event.stop_propagation();
    PRESSED.set(Some(None));
    if event.button() == 0 && event.is_primary() {
        ORIGIN.set(measure::board_corner());
        table.send(Input::Pointer(Pointer::Down(target, touch(event))));
    }
    show_focus(false);
}

pub fn press_control(table: TableState, command: Command, event: &PointerEvent) {
    press(table, None, event);
    PRESSED.set(Some(Some(command)));
}

/// How many clicks in a row this is, unless its press began elsewhere. A finger's click goes to whatever is under it
/// by then, which its own tap may have put there.
pub fn clicks(command: Command, event: &MouseEvent) -> Option<u32> {
    let is_own = event.detail() == 0 || PRESSED.get().is_none_or(|pressed| pressed == Some(command));
    is_own.then(|| event.detail().unsigned_abs())
}

/// Screen readers and voice control can click with no pointer at all.
pub fn activate(table: TableState, target: Target, event: &MouseEvent) {
    if event.detail() == 0 {
        table.send(Input::Pointer(Pointer::Activated(target, event.time_stamp() as u64)));
    }
}

/// The table moves the focus by itself, which browsers would ring even for someone who uses no keys.
pub fn show_focus(is_wanted: bool) {
    _ = browser::root().class_list().toggle_with_force("pointing", !is_wanted);
}

fn touch(event: &PointerEvent) -> Touch {
    let origin = ORIGIN.get();
    Touch {
        pointer: event.pointer_id(),
        is_mouse: event.pointer_type() == "mouse",
        point: Point { x: event.client_x() as f32 - origin.x, y: event.client_y() as f32 - origin.y },
        at: event.time_stamp() as u64,
    }
}
