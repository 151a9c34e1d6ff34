//! What lies over the cards: the start, a pause, a question or a result. The buttons around the table still show.

use client::table::scene::{self, Kind, Line};
use leptos::prelude::*;
use words::{Message, message, sentences};

use super::button::{Button, buttons};
use super::card::Picture;
use super::install::{self, InstallOffer};
use super::state::use_table;
use super::streak::Streak;
use crate::markup::markup;
use crate::shell::browser;

#[component]
pub fn Panel() -> impl IntoView {
    let (panel, is_offered) = (use_table().select(|scene| scene.panel.clone()), install::is_offered());
    move || {
        let scene::Panel { kind, title, text, figures: own, deal, record, is_a_win, lines, choices, .. } =
            panel.get()?;
        let (is_result, is_dancing) = (kind == Kind::Result, matches!(kind, Kind::Celebration | Kind::Triumph));
        Some(view! {
            <div class="veil" class:result=is_result class:won=is_a_win class:show=is_dancing>
                <div class="panel" role="dialog" aria-labelledby="panel-title" aria-describedby="panel-text" tabindex="-1">
                    <h2 id="panel-title" inner_html=markup(title)></h2>
                    <div id="panel-text">
                        <p inner_html=markup(sentences(&text))></p>
                        <Streak />
                        <dl class="figures">{figures(own)}</dl>
                        <dl class="about-deal">{figures(deal)}</dl>
                        <dl class="record">{figures(record)}</dl>
                    </div>
                    <div class="lines">{lines.into_iter().map(|line| view! { <LineChoice line /> }).collect_view()}</div>
                    <div class="choices">{buttons(choices, "button")}</div>
                    <InstallOffer is_offered />
                </div>
            </div>
        })
    }
}

/// Each a name and a figure.
pub fn figures(rows: impl IntoIterator<Item = (Message, Message)>) -> Vec<impl IntoView> {
    let row = |(name, figure): (Message, Message)| {
        let is_total = name == message!(LabelScore);
        view! { <div class:total=is_total><dt inner_html=markup(name)></dt><dd inner_html=markup(figure)></dd></div> }
    };
    rows.into_iter().map(row).collect()
}

/// One of the ways in which two devices played the game.
#[component]
fn LineChoice(line: Line) -> impl IntoView {
    view! {
        <div>
            <div class="felt"><Picture cards=line.cards /></div>
            <p inner_html=markup(line.place)></p>
            <p inner_html=markup(browser::date(line.at))></p>
            <Button button=line.button class="button" />
        </div>
    }
}
