//! The coach's review, above the felt. A slider lies over its graph, so that dragging and keys come with it.

use std::fmt::Write;

use client::scene::{Graph, Study};
use leptos::prelude::*;
use words::Words;
use words::review::Message;

use super::attribute::{flag, name, said};
use super::button::plain;
use crate::markup::markup;

pub fn study(study: &Option<Study>) -> impl IntoView + use<> {
    let is_hidden = study.is_none();
    let Study { graph, text, hindsight, buttons } = study.clone().unwrap_or_default();
    let sentences = |messages: &[Message]| markup(&words::sentences(messages).words());
    let buttons: Vec<_> = buttons.into_iter().enumerate().map(plain).collect();
    view! {
        <div class="study" hidden=flag(is_hidden)>
            <div class="graph">
                <span aria-hidden="true" inner_html=drawing(&graph)></span>
                <small aria-hidden="true" inner_html=graph.reading().map(said).unwrap_or_default()></small>
                <input
                    type="range"
                    max=Some(graph.chances.len().saturating_sub(1).to_string())
                    hidden=flag(graph.chances.is_empty())
                    aria-label=name(Message::Graph)
                    aria-valuetext=graph.reading().and_then(name)
                    aria-describedby="graph-spoken"
                />
                <span id="graph-spoken" class="spoken" inner_html=sentences(&graph.spoken())></span>
            </div>
            <p role="status">
                <span inner_html=sentences(&text)></span>
                <small inner_html=hindsight.map(said).unwrap_or_default()></small>
            </p>
            <div>{buttons}</div>
        </div>
    }
}

/// A move is one unit across, and a point of chance one unit up.
fn drawing(Graph { chances, deals, mistakes, place }: &Graph) -> String {
    let Some(last) = chances.len().checked_sub(1) else { return String::new() };
    let [mut area, mut dashes, mut dots] = Default::default();
    let write =
        |path: &mut String, command: &str, x: usize, y: u32, rest: &str| _ = write!(path, "{command}{x} {y}{rest}");
    (0..).zip(chances).for_each(|(x, chance)| write(&mut area, "L", x, 100 - chance, ""));
    deals.iter().for_each(|&x| write(&mut dashes, "M", x, 0, "v100"));
    mistakes.iter().for_each(|&x| write(&mut dots, "M", x, 100 - chances[x], "v.1"));
    format!(
        "<svg viewBox='0 0 {last} 100' preserveAspectRatio='none'><path class='graph-area' d='M0 100{area}V100'/>\
         <path class='graph-deals' d='M0 50H{last}{dashes}'/><path class='graph-place' d='M{place} 0v100'/><path class='graph-dots' d='{dots}'/></svg>"
    )
}
