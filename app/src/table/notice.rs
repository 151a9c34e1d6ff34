//! What the table says: in its one place on the screen, and to screen readers.

use client::table::scene::Button;
use leptos::prelude::*;
use words::{Words, sentences};

use super::button::buttons;
use super::state::use_table;
use crate::markup::markup;

/// It has room of its own, whether or not it has anything to say. Its buttons are announced with its words.
#[component]
pub fn Notice() -> impl IntoView {
    let table = use_table();
    let notice = table.select(|scene| (scene.notice.clone(), scene.echoes.0, scene.is_warning, scene.is_aside));
    let figure = table.select(|scene| scene.running_figure.clone());
    let said = move || {
        let (notice, is_echo, is_warning, is_aside) = notice.get();
        let (is_shown, is_spoken_apart) = (notice.is_some(), notice.as_ref().is_some_and(|it| it.spoken.is_some()));
        let (text, offers) = notice.map(|it| (announced((it.message, is_echo)), it.offers)).unwrap_or_default();
        view! {
            <div class="notice" class:shown=is_shown class:warning=is_warning class:aside=is_aside role="status" data-message>
                <p>
                    <span aria-hidden=is_spoken_apart.then_some("true") inner_html=text></span>
                    <span aria-hidden="true" inner_html=move || figure.get().map(markup).unwrap_or_default()></span>
                </p>
                <div>{buttons(offers.into_iter().map(|(label, command)| Button::new(label, command)), "button")}</div>
            </div>
        }
    };
    view! { <div class="notice-room">{said}</div> }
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
