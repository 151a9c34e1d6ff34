//! What the table says: on the felt, in the warning bar, and to screen readers.

use client::Target;
use client::table::scene::Button;
use leptos::prelude::*;
use words::{Words, sentences};

use super::button::buttons;
use super::pointer;
use super::state::use_table;
use crate::markup::markup;

#[component]
pub fn Notice() -> impl IntoView {
    let table = use_table();
    let text = table.select(|scene| scene.notice.as_ref().map(|notice| (notice.message.clone(), scene.echoes.0)));
    let offers = table.select(|scene| scene.notice.as_ref().map(|notice| notice.offers.clone()).unwrap_or_default());
    let figure = table.select(|scene| scene.running_figure.clone());
    // A tap on its words is a tap on the felt, which clears it.
    let press = move |event| pointer::press(table, Some(Target::Felt(None)), &event);
    view! {
        <div class="notice" class:shown=move || text.read().is_some()>
            <span role="status" inner_html=move || text.get().map(announced).unwrap_or_default() on:pointerdown=press></span>
            <span inner_html=move || figure.get().map(markup).unwrap_or_default() on:pointerdown=press></span>
            {move || buttons(offers.get().into_iter().map(|(label, command)| Button::new(label, command)), "button")}
        </div>
    }
}

#[component]
pub fn Warning() -> impl IntoView {
    let warning = use_table().select(|scene| scene.warning.clone().or_else(|| scene.save_status.warning.clone()));
    view! {
        <p class="warning" class:shown=move || warning.read().is_some() role="alert" inner_html=move || warning.get().map(markup).unwrap_or_default()></p>
    }
}

#[component]
pub fn Speech() -> impl IntoView {
    let speech = use_table().select(|scene| (sentences(&scene.speech), scene.echoes.1));
    view! { <p class="spoken" role="status" inner_html=move || announced(speech.get())></p> }
}

/// A live region is silent if its text doesn't change, so words that come again end in a space.
fn announced((words, is_echo): (impl Words, bool)) -> String {
    markup(words) + if is_echo { "\u{a0}" } else { "" }
}
