use client::scene::Counters;
use leptos::prelude::*;
use words::Label;

use super::attribute::{classes, flag, said, text};

/// In the order of [`Counters::figures`].
const STATS: [&str; 5] = ["score", "moves", "done", "deals", "time"];

pub fn counters(counters: &Counters) -> impl IntoView + use<> {
    let counter = |(stat, (name, figure)): (&str, (Label, Label))| {
        view! { <div class=stat.to_owned()><dt inner_html=said(name)></dt><dd data-stat=text(stat) inner_html=said(figure)></dd></div> }
    };
    let all: Vec<_> = STATS.into_iter().zip(counters.figures).map(counter).collect();
    view! { <dl class="counters" data-hurry=flag(counters.is_time_short)>{all}</dl> }
}

/// Floats the points that a move has just earned.
pub fn gain(&(points, count): &(u32, u32)) -> impl IntoView + use<> {
    // Two names for one animation, so that it starts again when two moves in a row earn points.
    let class = classes("gain", &[(if count % 2 == 0 { "even" } else { "odd" }, points > 0)]);
    view! { <span class=class aria-hidden="true" inner_html=said(Label::Gain(points))></span> }
}

pub fn assisted(&is_assisted: &bool) -> impl IntoView + use<> {
    view! { <span class="assisted" hidden=flag(!is_assisted) inner_html=said(Label::Assisted)></span> }
}

pub fn manner(manner: &Option<Label>) -> impl IntoView + use<> {
    view! { <span class="manner" hidden=flag(manner.is_none()) inner_html=manner.map(said).unwrap_or_default()></span> }
}
