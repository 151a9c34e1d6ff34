//! The buttons that the scene asks for.

use client::table::command::PageCommand;
use client::table::scene;
use client::{Command, Input};
use leptos::prelude::*;
use words::Words;

use super::pointer;
use super::state::use_table;
use crate::markup::markup;

#[component]
pub fn Button(button: scene::Button, #[prop(into)] class: String) -> impl IntoView {
    let (table, scene::Button { command, label, short_label, icon, is_enabled, is_pressed }) = (use_table(), button);
    view! {
        <button
            class=icon.map_or(class.clone(), |icon| format!("{class} icon-{icon}"))
            data-short=short_label.map(|label| label.words())
            aria-label=label.words()
            aria-disabled=(!is_enabled).then_some("true")
            aria-pressed=is_pressed.map(|is_pressed| is_pressed.to_string())
            aria-haspopup=matches!(command, Command::Page(PageCommand::Open(_))).then_some("dialog")
            on:pointerdown=move |event| pointer::press_control(table, command, &event)
            on:click=move |event| pointer::clicks(command, &event).into_iter().for_each(|count| table.send(Input::Click(command, count)))
            // The table ignores a held Enter, but here it means "again".
            on:keydown=move |event| if command.repeats() && event.key() == "Enter" && event.repeat() { event.stop_propagation() }
        >
            <span inner_html=markup(&label)></span>
        </button>
    }
}

/// A list is redrawn in place, so that a button keeps the focus when its label changes.
pub fn buttons(buttons: impl IntoIterator<Item = scene::Button>, class: &'static str) -> Vec<impl IntoView> {
    buttons.into_iter().map(|button| view! { <Button button class /> }).collect()
}
