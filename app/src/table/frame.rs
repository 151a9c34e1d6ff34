//! The table as the server draws it. `host/regions.rs` takes over each part that changes.

use client::scene::{Host, MOST_CARDS, Scene};
use leptos::prelude::*;
use words::{Label, Words};

use super::view::bar::bar;
use super::view::board::{MOST_LANES, Tray, lane, tray};
use super::view::button::{clock_controls, main_controls};
use super::view::card::{Card, card};
use super::view::counters::{assisted, counters, gain, manner};
use super::view::guide::guide;
use super::view::notice::{Notice, notice, speech, warning};
use super::view::outlook::outlook;
use super::view::panel::panel;
use super::view::study::study;
use crate::sync_mark::{fetching, sync_mark};

/// How many boxes `host/measure.rs` reads the felt's lengths from.
const GAUGES: usize = 6;

pub fn frame(scene: &Scene) -> impl IntoView + use<> {
    let lanes = (0..MOST_LANES).map(|column| lane(&(column, scene.board.lanes.get(column).cloned())));
    let cards = (0..MOST_CARDS).map(|id| card(&Card::of(scene, id)));
    let board = view! {
        <div class="board" role="application" aria-label=Label::Table.words() aria-describedby="table-help">
            {lanes.collect_view()}
            <div class="deck">{cards.collect_view()}</div>
            <div class="gauges">{(0..GAUGES).map(|_| view! { <div></div> }).collect_view()}</div>
        </div>
    };
    let status = view! {
        <div class="status">{counters(&scene.counters)} {gain(&scene.gain)} {assisted(&scene.is_assisted)} {manner(&scene.manner)} {sync_mark(&None)} {fetching(&None)}</div>
    };
    let felt = view! {
        <div class="felt">{board.into_any()} {tray(&Tray::of(scene))} {panel(&scene.panel).into_any()} {notice(&Notice::of(scene))}</div>
    };
    view! {
        <section
            class="table"
            aria-label=Label::Spider.words()
            data-mode=scene.variant.mode().to_string()
            data-refereed=(scene.host == Host::Referee).then_some("true")
        >
            {bar(&scene.controls.bar).into_any()}
            {clock_controls(&scene.controls.clock).into_any()}
            {status.into_any()}
            {warning("")}
            {scene.guide.map(|_| guide(&scene.guide).into_any())}
            {(outlook(&scene.outlook), study(&scene.study)).into_any()}
            {felt.into_any()}
            {main_controls(&(scene.controls.main.clone(), scene.controls.lit)).into_any()}
            {speech(&(Vec::new(), false))}
        </section>
    }
}
