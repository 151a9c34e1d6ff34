use client::scene::{Button, Kind, Line, Panel};
use leptos::prelude::*;
use words::{Label, Words};

use super::attribute::{classes, flag};
use super::button::plain;
use super::card::picture;
use crate::shell::browser;

const CONFETTI: usize = 40;

/// A panel covers only the cards, so the buttons around the table still show.
pub fn panel(panel: &Option<Panel>) -> impl IntoView + use<> {
    let is = |kind| panel.as_ref().is_some_and(|panel| panel.kind == kind);
    let class = classes("veil", &[("result", is(Kind::Result) || is(Kind::Win)), ("celebrating", is(Kind::Win))]);
    let piece = |piece| view! { <i style=format!("--n:{piece}")></i> };
    let confetti: Vec<_> = (0..if is(Kind::Win) { CONFETTI } else { 0 }).map(piece).collect();
    let text: Vec<_> = panel.iter().flat_map(|panel| &panel.text).map(Words::words).collect();
    let figures: Vec<_> = panel.iter().flat_map(|panel| &panel.figures).map(figure).collect();
    let lines: Vec<_> = panel.iter().flat_map(|panel| &panel.lines).enumerate().map(line).collect();
    let choices: Vec<_> = panel.iter().flat_map(buttons).enumerate().skip(lines.len()).map(plain).collect();
    view! {
        <div class=class hidden=flag(panel.is_none())>
            <div class="confetti">{confetti}</div>
            <div class="panel" role="dialog" aria-labelledby="panel-title" aria-describedby="panel-text" tabindex="-1">
                <h2 id="panel-title">{panel.as_ref().map(|panel| panel.title.words()).unwrap_or_default()}</h2>
                <div id="panel-text"><p>{text.join(" ")}</p><dl>{figures}</dl></div>
                <div class="lines">{lines}</div>
                <div class="choices">{choices}</div>
            </div>
        </div>
    }
}

pub fn buttons(panel: &Panel) -> impl Iterator<Item = Button> {
    panel.lines.iter().map(|line| line.button).chain(panel.choices.iter().copied())
}

fn figure(&(name, figure): &(Label, Label)) -> impl IntoView + use<> {
    view! { <div class=classes("", &[("total", name == Label::Score)])><dt>{name.words()}</dt><dd>{figure.words()}</dd></div> }
}

fn line((index, line): (usize, &Line)) -> impl IntoView + use<> {
    view! {
        <div>
            <div class="felt">{picture(&line.cards)}</div>
            <p>{line.place.words()} <br /> {browser::date(line.at)}</p>
            {plain((index, line.button))}
        </div>
    }
}
