//! Takes over the parts of the server's page that change. Each is drawn again only when its piece of the scene does.

use client::scene::{MOST_CARDS, Scene};
use leptos::prelude::*;
use leptos::tachys::view::Position;
use wasm_bindgen::UnwrapThrowExt;

use super::graph;
use crate::shell::browser;
use crate::sync_mark::{fetching, sync_mark};
use crate::table::view::bar::bar;
use crate::table::view::board::{MOST_LANES, Tray, lane, tray};
use crate::table::view::button::{clock_controls, main_controls};
use crate::table::view::card::{Card, card};
use crate::table::view::counters::{assisted, counters, gain, manner};
use crate::table::view::guide::guide;
use crate::table::view::notice::{Notice, notice, speech, warning, warning_of};
use crate::table::view::outlook::outlook;
use crate::table::view::panel::panel;
use crate::table::view::study::study;

pub type Region = Box<dyn FnMut(&Scene)>;

/// `drawn` is the scene that the server drew.
pub fn hydrate(drawn: &Scene) -> Vec<Region> {
    let mut regions = vec![
        region(".bar", drawn, |scene| scene.controls.bar.clone(), |buttons| bar(buttons)),
        region(".clock-controls", drawn, |scene| scene.controls.clock.clone(), |buttons| clock_controls(buttons)),
        region(".controls", drawn, |scene| (scene.controls.main.clone(), scene.controls.lit), main_controls),
        region(".counters", drawn, |scene| scene.counters, counters),
        region(".gain", drawn, |scene| scene.gain, gain),
        region(".assisted", drawn, |scene| scene.is_assisted, assisted),
        region(".manner", drawn, |scene| scene.manner, manner),
        region(".outlook", drawn, |scene| scene.outlook.clone(), outlook),
        region(".sync", drawn, |scene| scene.keeping.mark.clone(), sync_mark),
        region(".fetching", drawn, |scene| scene.keeping.percent_fetched, fetching),
        region(".warning", drawn, warning_of, |words| warning(words)),
        region(".tray", drawn, Tray::of, tray),
        region(".veil", drawn, |scene| scene.panel.clone(), panel),
        region(".notice", drawn, Notice::of, notice),
        region(".table > .spoken", drawn, |scene| (scene.speech.clone(), scene.echoes.1), speech),
    ];
    for column in 0..MOST_LANES {
        let selector = format!(".board > :nth-child({})", column + 1);
        regions.push(region(&selector, drawn, move |scene| (column, scene.board.lanes.get(column).cloned()), lane));
    }
    regions.extend((0..MOST_CARDS).map(|id| region(&format!("#c{id}"), drawn, move |scene| Card::of(scene, id), card)));
    regions.push(region(".study", drawn, |scene| scene.study.clone(), study));
    regions.push(Box::new(|scene: &Scene| scene.study.iter().for_each(|study| graph::show(&study.graph))));
    regions.extend(drawn.guide.map(|_| region(".guide", drawn, |scene| scene.guide, guide)));
    regions
}

fn region<P: PartialEq + 'static, V: IntoView + 'static>(
    selector: &str,
    drawn: &Scene,
    piece: impl Fn(&Scene) -> P + 'static,
    draw: fn(&P) -> V,
) -> Region {
    let mut shown = piece(drawn);
    let element = browser::find(selector).unwrap_throw();
    let mut state = draw(&shown).hydrate_from_position::<true>(&element, Position::Current);
    Box::new(move |scene| {
        let now = piece(scene);
        if now != shown {
            draw(&now).rebuild(&mut state);
            shown = now;
        }
    })
}
