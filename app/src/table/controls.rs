//! The buttons around the felt. `client/src/table/scene/controls.rs` says which there are.

use leptos::prelude::*;
use words::tr;

use super::button::{Button, buttons};
use super::state::use_table;

/// Menu, the game's name and the fresh starts; and in Timed, Pause and End.
#[component]
pub fn Bar() -> impl IntoView {
    let table = use_table();
    let (bar, clock) =
        (table.select(|scene| scene.controls.bar.clone()), table.select(|scene| scene.controls.clock.clone()));
    view! {
        <div class="bar">{move || buttons(bar.get(), "control")}</div>
        <div class="clock-controls">{move || buttons(clock.get(), "control")}</div>
    }
}

/// The buttons under the thumb.
#[component]
pub fn Controls() -> impl IntoView {
    let controls = use_table().select(|scene| (scene.controls.main.clone(), scene.controls.lit));
    let all = move || {
        let (buttons, lit) = controls.get();
        let class = move |command| if Some(command) == lit { "control lit" } else { "control" };
        buttons.into_iter().map(|button| view! { <Button class=class(button.command) button /> }).collect_view()
    };
    view! { <div class="controls" role="group" aria-label=tr!(LabelControls)>{all}</div> }
}
