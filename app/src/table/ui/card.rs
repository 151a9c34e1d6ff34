use leptos::prelude::*;

use crate::table::scene::{CardScene, Fan, Spot};
use crate::words;

/// One physical card. Its element lasts as long as the page, and only its transform moves it.
pub fn card(id: Option<usize>, scene: Option<CardScene>, has_cursor: bool) -> impl IntoView {
    let card = scene.and_then(|scene| scene.card);
    let place = scene.and_then(|scene| if let Spot::Column(place) = scene.spot { Some(place) } else { None });
    let is_button = place.is_some() && card.is_some();
    view! {
        <div
            id=id.map(|id| format!("c{id}"))
            class=scene.map_or("card unused".to_owned(), class)
            style=scene.map_or(String::new(), style)
            data-column=place.map(|place| (place.column + 1).to_string())
            data-row=place.map(|place| place.row.to_string())
            data-card=place.map(|_| card.map_or("##".to_owned(), |card| card.to_string()))
            role=place.map(|_| if is_button { "button" } else { "img" }.to_owned())
            aria-label=place.and(scene).map(name)
            tabindex=(is_button || has_cursor).then(|| if has_cursor { "0" } else { "-1" }.to_owned())
        >
            <span></span>
        </div>
    }
}

fn name(scene: CardScene) -> String {
    match (scene.card.map(words::card), scene.run) {
        (None, _) => "Face down".to_owned(),
        (Some(name), Some(count @ 2..)) => format!("{name}, run of {count}"),
        (Some(name), Some(_)) => name,
        (Some(name), None) => format!("{name}, covered"),
    }
}

fn class(scene: CardScene) -> String {
    let spot = match scene.spot {
        Spot::Column(_) if scene.run.is_some() => "in-column free",
        Spot::Column(_) => "in-column",
        Spot::Pile(_) => "in-pile",
        Spot::Finished(_) => "finished",
    };
    let face = match scene.card {
        None => "down".to_owned(),
        // Out of sight, so not worth painting.
        Some(_) if scene.mark == "buried" && scene.flight.is_none() => "up".to_owned(),
        Some(card) => format!("up {} rank-{}", words::suit(card.suit()), card.rank()),
    };
    let waiting = if scene.flight > Some(0) { "waiting" } else { "" };
    let covered = if scene.is_overlaid { "covered" } else { "" };
    format!("card {spot} {face} {covered} {waiting} {}", scene.mark)
}

fn style(scene: CardScene) -> String {
    let Fan { strip, down_under, up_under, down, .. } = scene.fan;
    let up = scene.fan.up_for_spacing();
    let position = match scene.spot {
        Spot::Column(_) => format!("--x:{strip};--d:{down_under};--u:{up_under};--downs:{down};--ups:{up}"),
        Spot::Pile(index) | Spot::Finished(index) => format!("--x:{index}"),
    };
    format!("{position};--z:{};--turn:{}", scene.layer, scene.flight.unwrap_or(0))
}
