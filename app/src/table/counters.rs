//! The score and the other figures, and the marks beside them.

use leptos::prelude::*;
use words::{message, tr};

use super::state::use_table;
use crate::markup::markup;
use crate::sync_mark::SyncMark;

/// In the order of the scene's figures.
const STATS: [&str; 5] = ["score", "moves", "done", "deals", "time"];

#[component]
pub fn Status() -> impl IntoView {
    let table = use_table();
    let (is_assisted, manner) = (table.select(|scene| scene.is_assisted), table.select(|scene| scene.manner.clone()));
    view! {
        <div class="status">
            <Counters />
            <Gain />
            <div class="marks">
                <span class="assisted" hidden=move || !is_assisted.get()>{tr!(LabelAssisted)}</span>
                <span class="manner" hidden=move || manner.read().is_none() inner_html=move || manner.get().map(markup).unwrap_or_default()></span>
                <SyncMark status=table.select(|scene| scene.save_status.clone()) />
            </div>
        </div>
    }
}

#[component]
fn Counters() -> impl IntoView {
    let table = use_table();
    let is_time_short = table.select(|scene| scene.counters.is_time_short);
    let counter = |(index, stat): (usize, &'static str)| {
        let name = table.select(move |scene| scene.counters.figures[index].0.clone());
        let figure = table.select(move |scene| scene.counters.figures[index].1.clone());
        view! {
            <div class=stat>
                <dt inner_html=move || markup(name.get())></dt>
                <dd data-stat=stat inner_html=move || markup(figure.get())></dd>
            </div>
        }
    };
    view! { <dl class="counters" data-hurry=move || is_time_short.get()>{STATS.into_iter().enumerate().map(counter).collect_view()}</dl> }
}

/// Floats the points that a move has just earned.
#[component]
fn Gain() -> impl IntoView {
    let gain = use_table().select(|scene| scene.gain);
    // Two names for one animation, so that it starts again when two moves in a row earn points.
    let class = move || match gain.get() {
        (0, _) => "gain",
        (_, count) if count % 2 == 0 => "gain even",
        _ => "gain odd",
    };
    view! { <span class=class aria-hidden="true" inner_html=move || markup(message!(LabelGain, points = gain.get().0))></span> }
}
