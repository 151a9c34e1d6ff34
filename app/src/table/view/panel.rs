use client::scene::{Button, Kind, Line, Panel};
use leptos::prelude::*;
use words::{Label, Words};

use super::attribute::{classes, flag, said};
use super::button::plain;
use super::card::picture;
use crate::markup::markup;
use crate::shell::browser;

/// A panel covers only the cards, so the buttons around the table still show.
pub fn panel(panel: &Option<Panel>) -> impl IntoView + use<> {
    let is = |kind| panel.as_ref().is_some_and(|panel| panel.kind == kind);
    let is_a_win = panel.as_ref().is_some_and(|panel| panel.is_a_win);
    let kinds = [("result", is(Kind::Result)), ("won", is_a_win), ("show", is(Kind::Celebration) || is(Kind::Triumph))];
    let text = words::sentences(panel.as_ref().map_or(&[], |panel| &panel.text[..])).words();
    let figures: Vec<_> = panel.iter().flat_map(|panel| &panel.figures).map(figure).collect();
    let deal: Vec<_> = panel.iter().flat_map(|panel| &panel.deal).map(figure).collect();
    let record: Vec<_> = panel.iter().flat_map(|panel| &panel.record).map(figure).collect();
    let lines: Vec<_> = panel.iter().flat_map(|panel| &panel.lines).enumerate().map(line).collect();
    let choices: Vec<_> = panel.iter().flat_map(buttons).enumerate().skip(lines.len()).map(plain).collect();
    view! {
        <div class=classes("veil", &kinds) hidden=flag(panel.is_none())>
            <div class="panel" role="dialog" aria-labelledby="panel-title" aria-describedby="panel-text" tabindex="-1">
                <h2 id="panel-title" inner_html=panel.as_ref().map(|panel| said(panel.title)).unwrap_or_default()></h2>
                <div id="panel-text">
                    <p inner_html=markup(&text)></p>
                    <dl class="figures">{figures}</dl>
                    <dl class="about-deal">{deal}</dl>
                    <dl class="record">{record}</dl>
                </div>
                <div class="lines">{lines}</div>
                <div class="choices">{choices}</div>
            </div>
        </div>
    }
}

pub fn buttons(panel: &Panel) -> impl Iterator<Item = Button> {
    panel.lines.iter().map(|line| line.button).chain(panel.choices.iter().copied())
}

pub fn figure(&(name, figure): &(Label, Label)) -> impl IntoView + use<> {
    view! { <div class=classes("", &[("total", name == Label::Score)])><dt inner_html=said(name)></dt><dd inner_html=said(figure)></dd></div> }
}

fn line((index, line): (usize, &Line)) -> impl IntoView + use<> {
    view! {
        <div>
            <div class="felt">{picture(&line.cards)}</div>
            <p inner_html=said(line.place.clone())></p>
            <p inner_html=markup(&browser::date(line.at))></p>
            {plain((index, line.button))}
        </div>
    }
}
