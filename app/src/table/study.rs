//! The coach's review, above the felt. A slider lies over its graph, so that dragging and keys come with it.

use client::Command;
use client::table::command::Seek;
use client::table::scene::{self, Graph};
use leptos::prelude::*;
use words::{Words, sentences, tr};

use super::button::buttons;
use super::state::use_table;
use crate::markup::markup;

#[component]
pub fn Study() -> impl IntoView {
    let table = use_table();
    let study = table.select(|scene| scene.study.clone());
    let seek = move |event| {
        event_target_value(&event).parse().into_iter().for_each(|place| table.command(Command::Seek(Seek::To(place))));
    };
    move || {
        let scene::Study { graph, text, spoken, buttons: choices } = study.get()?;
        Some(view! {
            <div class="study">
                <div class="graph">
                    <span aria-hidden="true">{drawing(&graph)}</span>
                    <small aria-hidden="true" inner_html=graph.reading().map(markup).unwrap_or_default()></small>
                    <input
                        type="range"
                        max=graph.chances.len().saturating_sub(1)
                        hidden=graph.chances.is_empty()
                        aria-label=tr!(ReviewGraph)
                        aria-valuetext=graph.reading().map(|reading| reading.words())
                        aria-describedby="graph-spoken"
                        prop:value=graph.place
                        on:input=seek
                    />
                    <span id="graph-spoken" class="spoken" inner_html=markup(sentences(&graph.spoken()))></span>
                </div>
                <p role="status">
                    <span inner_html=markup(sentences(&text))></span>
                    <span class="spoken" inner_html=spoken.map(markup).unwrap_or_default()></span>
                </p>
                <div>{buttons(choices, "button")}</div>
            </div>
        })
    }
}

/// A move is one unit across, and a point of chance one unit up. A slope is the player's doing, and a step the cards'.
fn drawing(Graph { chances, before_cards, deals, mistakes, place }: &Graph) -> Option<impl IntoView + use<>> {
    let last = chances.len().checked_sub(1)?;
    let points = chances.iter().take(1).chain(before_cards).zip(chances).enumerate();
    let area: String = points.map(|(x, (unseen, seen))| format!("L{x} {}V{}", 100 - unseen, 100 - seen)).collect();
    let dashes: String = deals.iter().map(|x| format!("M{x} 0v100")).collect();
    let dots: String = mistakes.iter().map(|&x| format!("M{x} {}v.1", 100 - chances[x])).collect();
    Some(view! {
        <svg viewBox=format!("0 0 {last} 100") preserveAspectRatio="none">
            <path class="graph-area" d=format!("M0 100{area}V100") />
            <path class="graph-deals" d=format!("M0 50H{last}{dashes}") />
            <path class="graph-place" d=format!("M{place} 0v100") />
            <path class="graph-dots" d=dots />
        </svg>
    })
}
