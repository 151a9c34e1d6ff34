//! The buttons around the felt. `client/src/table/scene/controls.rs` says which there are.

use client::table::scene::Scene;
use leptos::prelude::*;
use words::tr;

use super::button::{Button, buttons};
use super::state::use_table;

/// Menu, the game's name and the fresh starts; and in Timed, Pause and End.
#[component]
pub fn Bar() -> impl IntoView {
    let rows =
        use_table().select(|Scene { controls, .. }| [&controls.bar, &controls.starts, &controls.clock].map(Vec::clone));
    move || {
        let [bar, starts, clock] = rows.get().map(|row| buttons(row, "control"));
        view! { <div class="bar">{bar}</div> <div class="starts">{starts}</div> <div class="clock-controls">{clock}</div> }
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
