//! Feeds pointer events to the gesture recogniser, and carries out what it finds.

use engine::Action;
use leptos::prelude::*;
use web_sys::{Event, HtmlElement, MouseEvent, PointerEvent};

use super::gesture::{Gesture, Target, Touch};
use super::measure;
use super::scene::{Marks, Place};
use super::state::Table;
use crate::browser;

pub fn listen(table: Table) {
    let window = window();
    browser::listen(&window, "pointerdown", move |event: PointerEvent| {
        // The table moves focus by itself, which browsers would ring even for someone who uses no keys.
        _ = browser::root().class_list().add_1("pointing");
        if event.button() == 0 && event.is_primary() && browser::closest(&event, ".board").is_some() {
            table.gestures.write_value().press(target(&event), touch(&event));
        }
    });
    browser::listen(&window, "pointermove", move |event: PointerEvent| {
        let gesture = table.gestures.write_value().movement(touch(&event));
        table.follow(gesture, &event);
    });
    browser::listen(&window, "pointerup", move |event: PointerEvent| {
        let gesture = table.gestures.write_value().release(touch(&event));
        table.follow(gesture, &event);
    });
    // Otherwise Chromium takes a flicked card for a fling, and swallows the next tap to stop it.
    if let Some(board) = browser::find(".board") {
        browser::listen(&board, "touchmove", move |event: Event| {
            if table.marks.read().is_dragging {
                event.prevent_default();
            }
        });
    }
    for lost in ["pointercancel", "blur"] {
        browser::listen(&window, lost, move |_: Event| table.abandon_drag());
    }
    browser::listen(&window, "resize", move |_: Event| table.marks.write().spread = None);
    // Screen readers and voice control can click with no pointer at all.
    browser::listen(&window, "click", move |event: MouseEvent| {
        if event.detail() == 0 && browser::closest(&event, ".board").is_some() {
            table.follow(Some(Gesture::Tap(target(&event))), &event);
        }
    });
    browser::listen(&window, "contextmenu", |event: Event| {
        if browser::closest(&event, ".card").is_some() {
            event.prevent_default();
        }
    });
}

fn touch(event: &PointerEvent) -> Touch {
    Touch { pointer: event.pointer_id(), x: event.client_x(), y: event.client_y(), at: event.time_stamp() as u64 }
}

pub fn target(event: &Event) -> Target {
    let number = |name: &str| browser::closest(event, &format!("[{name}]"))?.get_attribute(name)?.parse::<usize>().ok();
    match number("data-column").zip(number("data-row")) {
        Some((column, row)) => Target::Card(Place { column: column - 1, row }),
        None => Target::Felt(number("data-lane").map(|lane| lane - 1)),
    }
}

impl Table {
    fn follow(self, gesture: Option<Gesture>, event: &MouseEvent) {
        match gesture {
            Some(Gesture::Drag { run, x, y }) => self.drag(run, x, y),
            Some(Gesture::Drop(run)) => self.drop_run(run, event.client_x(), event.client_y()),
            Some(Gesture::Tap(Target::Card(place))) => self.tap(place),
            Some(Gesture::LongPress(Target::Card(place))) => self.pick_up_or_put_down(place),
            Some(Gesture::Tap(Target::Felt(column)) | Gesture::LongPress(Target::Felt(column))) => match column {
                Some(column) if self.held().is_some() => self.put_down(column),
                _ => {
                    self.marks.set(Marks { is_quiet: true, ..Marks::default() });
                    self.notice.set(None);
                }
            },
            Some(Gesture::DoubleTap(Target::Felt(_))) if self.setting_is("double-tap", "on") => {
                self.act(Action::Undo);
            }
            // A double click out of habit would also send off the card that the first click uncovered.
            Some(Gesture::DoubleTap(_)) | None => {}
        }
    }

    /// The offset goes straight to the elements: nothing else changes, and it must keep up with the pointer.
    fn drag(self, run: Place, x: i32, y: i32) {
        if !self.marks.read_untracked().is_dragging {
            if !self.is_run(run) || !self.takes_moves() {
                self.gestures.write_value().cancel();
                return self.pick_up_or_put_down(run);
            }
            self.marks.update(|marks| {
                *marks = Marks { held: Some(run), is_dragging: true, spread: marks.spread, ..Marks::default() }
            });
        }
        let card = |row| browser::find(&format!("[data-column='{}'][data-row='{row}']", run.column + 1));
        for card in (run.row..).map_while(card) {
            _ = HtmlElement::style(&card).set_property("translate", &format!("{x}px {y}px"));
        }
    }

    fn drop_run(self, run: Place, x: i32, y: i32) {
        let aim = measure::aim(x, y);
        self.abandon_drag();
        if let Some(column) =
            aim.column(run.column, &self.destinations(run), self.view().variant().mode().free_column())
        {
            self.move_run(run, column);
        }
    }

    fn abandon_drag(self) {
        self.gestures.write_value().cancel();
        if self.marks.read_untracked().is_dragging {
            self.marks.update(|marks| (marks.held, marks.is_dragging) = (None, false));
        }
        release_dragged();
    }
}

/// Lets dragged cards slide to wherever they now belong, once they are no longer marked as dragged.
pub fn release_dragged() {
    browser::after_drawing(|| {
        while let Some(card) = browser::find(".card[style*='translate']") {
            _ = HtmlElement::style(&card).remove_property("translate");
        }
    });
}
