use client::scene::Button;
use engine::Variant;
use leptos::prelude::*;

use super::button::control;

pub fn bar(buttons: &[Button]) -> impl IntoView + use<> {
    view! { <div class="bar">{buttons.iter().copied().enumerate().map(control).collect::<Vec<_>>()}</div> }
}

/// The `data-command` that chooses this game, in the sheet that the bar opens.
pub fn game_command(variant: Variant) -> String {
    format!("{}-{}", variant.mode(), variant.suits())
}
