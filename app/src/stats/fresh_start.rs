//! Counting from now on, and counting everything again.

use client::RecordsInput;
use leptos::prelude::*;
use words::{Message, Words, message, tr};

use super::day::day;
use crate::markup::markup;
use crate::records::Shown;

/// Which games the figures are made of.
pub fn period(shown: Shown) -> impl IntoView {
    let since = move || shown.counting.get().since;
    let period = move || {
        since().map_or(message!(StatsCountingAll), |since| message!(StatsCountingSince, day = day(since))).words()
    };
    view! { <p role="status" inner_html=move || markup(period())></p> }
}

/// Each button keeps its place, so a second press can't take back the first.
pub fn controls(shown: Shown) -> impl IntoView {
    let button = move |label: Message, input: RecordsInput, is_of_use: fn(Shown) -> bool| {
        view! {
            <button class="button quiet" aria-disabled=move || (!is_of_use(shown)).then_some("true") on:click=move |_| shown.send(input.clone())>
                {label.words()}
            </button>
        }
    };
    let since = move || shown.counting.get().since.map(|since| tr!(StatsStartedAfresh, day = day(since)));
    view! {
        <details class="drawer" hidden=move || shown.games.read().as_ref().is_none_or(Vec::is_empty)>
            <summary>{tr!(StatsFreshStart)}</summary>
            <div class="sheet">
                <p>{tr!(StatsAboutFreshStart)}</p>
                <p class="links">
                    {button(message!(StatsStartAfresh), RecordsInput::StartAfresh, |shown| shown.counting.get().has_results)}
                    {button(message!(StatsCountEverything), RecordsInput::CountEverything, |shown| shown.counting.get().since.is_some())}
                </p>
                <p class="success" hidden=move || since().is_none() inner_html=move || markup(since().unwrap_or_default())></p>
            </div>
        </details>
    }
}
