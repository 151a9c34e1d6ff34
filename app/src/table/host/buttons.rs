//! One listener hears every button on the table, and looks it up in the scene that is on show.

use client::scene::{Button, Scene};
use client::{Command, Input};
use leptos::prelude::document;
use web_sys::{Event, MouseEvent};

use super::inbox;
use crate::shell::browser;
use crate::table::view::board::Tray;
use crate::table::view::notice::Notice;
use crate::table::view::panel;

type Group = (&'static str, fn(&Scene) -> Vec<Button>);

/// Where each list of buttons is drawn.
const GROUPS: [Group; 7] = [
    (".bar", |scene| scene.controls.bar.clone()),
    (".clock-controls", |scene| scene.controls.clock.clone()),
    (".controls", |scene| scene.controls.main.clone()),
    (".tray", |scene| Tray::of(scene).buttons().collect()),
    (".panel", |scene| scene.panel.iter().flat_map(panel::buttons).collect()),
    (".study", |scene| scene.study.iter().flat_map(|study| study.buttons.clone()).collect()),
    (".notice", |scene| Notice::of(scene).offers()),
];

pub fn listen(command_of: impl Fn(&Event) -> Option<Command> + 'static) {
    browser::listen(&document(), "click", move |event: MouseEvent| {
        if let Some(command) = command_of(&event) {
            inbox::send(Input::Click(command, event.detail().unsigned_abs()));
        }
    });
}

pub fn command(event: &Event, shown: &Scene) -> Option<Command> {
    let index: usize = browser::closest(event, "[data-button]")?.get_attribute("data-button")?.parse().ok()?;
    let (_, buttons) = GROUPS.iter().find(|(selector, _)| browser::closest(event, selector).is_some())?;
    Some(buttons(shown).get(index)?.command)
}
