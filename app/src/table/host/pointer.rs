use std::cell::Cell;

use client::geometry::Point;
use client::{Input, Place, Pointer, Target, Touch};
use leptos::prelude::window;
use web_sys::{Event, MouseEvent, PointerEvent};

use super::inbox;
use super::measure;
use crate::shell::browser;

thread_local! {
    /// Where the board was at the last press. Asking again at each movement would make the browser lay it out.
    static ORIGIN: Cell<Point> = const { Cell::new(Point { x: 0.0, y: 0.0 }) };
}

pub fn listen() {
    // The table moves the focus by itself, which browsers would ring even for someone who uses no keys.
    let hide_focus = || _ = browser::root().class_list().toggle_with_force("pointing", true);
    hide_focus();
    let (window, send) = (window(), |pointer| inbox::send(Input::Pointer(pointer)));
    browser::listen(&window, "pointerdown", move |event: PointerEvent| {
        if event.button() == 0 && event.is_primary() {
            ORIGIN.set(measure::origin());
            send(Pointer::Down(
                browser::closest(&event, ".board, .notice > span").map(|_| target(&event)),
                touch(&event),
            ));
        }
        hide_focus();
    });
    browser::listen(&window, "pointermove", move |event: PointerEvent| {
        if event.buttons() != 0 {
            send(Pointer::Moved(touch(&event)));
        }
    });
    browser::listen(&window, "pointerup", move |event: PointerEvent| send(Pointer::Up(touch(&event))));
    for lost in ["pointercancel", "blur"] {
        browser::listen(&window, lost, move |_: Event| send(Pointer::Lost));
    }
    // Screen readers and voice control can click with no pointer at all.
    browser::listen(&window, "click", move |event: MouseEvent| {
        if event.detail() == 0 && browser::closest(&event, ".board").is_some() {
            send(Pointer::Activated(target(&event), event.time_stamp() as u64));
        }
    });
    browser::listen(&window, "contextmenu", |event: Event| {
        browser::closest(&event, ".card").inspect(|_| event.prevent_default());
    });
    // Otherwise Chromium takes a flicked card for a fling, and swallows the next tap to stop it.
    if let Some(board) = browser::find(".board") {
        browser::listen(&board, "touchmove", |event: Event| {
            _ = browser::find(".dragged").inspect(|_| event.prevent_default())
        });
    }
}

pub fn target(event: &Event) -> Target {
    let number = |name: &str| browser::closest(event, &format!("[{name}]"))?.get_attribute(name)?.parse::<usize>().ok();
    match number("data-column").zip(number("data-row")) {
        Some((column, row)) => Target::Card(Place { column: column - 1, row }),
        None => Target::Felt(number("data-lane").map(|lane| lane - 1)),
    }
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
