//! The table: the one island that plays both games.
//!
//! Input (`pointer`, `keys`, buttons) becomes a `Command` or a move, which changes the `Play`. A `Scene` is derived
//! from that, and `ui` draws it. `play`, `scene`, `gesture`, `cursor` and `speech` make no browser calls.

mod actions;
mod analysis;
mod clock;
mod command;
mod cursor;
mod dialogs;
mod focus;
mod games;
mod gesture;
mod hand;
mod help;
mod keys;
mod measure;
#[cfg(feature = "ssr")]
mod menus;
mod notice;
#[cfg(feature = "ssr")]
pub mod page;
mod panel;
mod play;
mod pointer;
mod preferences;
mod referee;
mod refereed;
pub mod replays;
mod review;
mod scene;
mod sound;
mod speech;
mod startup;
mod state;
mod timing;
mod ui;

use engine::Attempt;
use leptos::prelude::*;

use self::play::Play;
use crate::browser;
use crate::live::effect;
use crate::settings::Settings;
use crate::store::Store;

/// Hydrates what the server rendered, then restores what the browser has saved. `children` are the site's links.
#[cfg(feature = "table")]
#[island]
pub fn GameTable(attempt: Attempt, account_settings: Settings, children: Children) -> impl IntoView {
    table(Play::open(attempt), account_settings, children)
}

/// The same table, for a game that the server deals and times. `ruling` is the referee's JSON.
#[cfg(feature = "table")]
#[island]
pub fn RefereedTable(ruling: String, account_settings: Settings, children: Children) -> impl IntoView {
    let ruling = serde_json::from_str(&ruling).expect("the referee's own words");
    table(Play::join(&ruling), account_settings, children)
}

fn table(play: Play, account_settings: Settings, links: Children) -> impl IntoView {
    let table = state::Table::new(play);
    effect(move || browser::spawn(startup::start(table, account_settings.clone())));
    Store::watch(move || startup::refresh(table));
    table.analyse_results();
    focus::follow(table);
    ui::table(table, links)
}
