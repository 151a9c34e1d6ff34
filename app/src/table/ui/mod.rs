//! How the table is drawn. Nothing here knows a rule.

mod board;
mod button;
pub mod card;
mod controls;
mod counters;
mod notice;
mod panel;

use leptos::prelude::*;

use super::state::Table;
use crate::live::{attribute, flag, text};
use crate::store::Trouble;
use crate::sync;

pub fn table(table: Table, links: Children) -> impl IntoView {
    let warning = move || {
        let trouble = table.link_trouble.get().or(Trouble::latest().map(Trouble::message));
        trouble.map(str::to_owned).or_else(sync::problem).unwrap_or_default()
    };
    view! {
        <section
            class="table"
            aria-label="Spider Solitaire"
            data-mode=attribute(move || Some(table.variant.get().mode().to_string()))
            data-refereed=flag(move || table.is_refereed())
            data-ready=flag(move || table.is_ready.get())
        >
            <div class="bar">{controls::game(table)} <nav class="pages" aria-label="Site">{links()}</nav></div>
            <div class="clock-controls">{button::buttons(table, controls::clock)}</div>
            <div class="status">{counters::counters(table)} {sync::mark()}</div>
            <p class=text(move || if warning().is_empty() { "warning" } else { "warning shown" }.to_owned()) role="alert">
                {text(warning)}
            </p>
            <div class="felt">{board::board(table)} {panel::panel(table)} {notice::notice(table)}</div>
            <div class="controls" role="group" aria-label="Controls">{button::buttons(table, controls::play)}</div>
            <p class="spoken" role="status">{text(move || table.speech.get())}</p>
        </section>
    }
}
