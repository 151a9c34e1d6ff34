//! How the table is drawn. Nothing here knows a rule.

mod board;
pub mod card;
mod controls;
mod counters;
mod overlay;

use leptos::prelude::*;

use super::state::Table;
use crate::sync;

pub fn table(table: Table, links: Children) -> impl IntoView {
    let mode = Memo::new(move |_| table.shown.read().variant().mode());
    view! {
        <section
            class="table"
            aria-label="Spider Solitaire"
            data-mode=move || mode.get().to_string()
            data-refereed=table.is_refereed().then_some("")
            data-ready=move || table.is_ready.get().then_some("")
        >
            <div class="bar">{controls::game(table, mode)} <nav class="pages" aria-label="Site">{links()}</nav></div>
            {controls::clock(table, mode)}
            <div class="status">{counters::counters(table)} {sync::mark()}</div>
            {overlay::warning(table)}
            <div class="felt">{board::board(table)} {overlay::panel(table)} {overlay::notice(table)}</div>
            {controls::play(table)}
            <p class="spoken" role="status">{move || table.speech.get()}</p>
        </section>
    }
}
