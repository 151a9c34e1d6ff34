use client::table::board::geometry::Fan;
use client::table::scene::{CardScene, Cards, Index, MOST_CARDS, Mark, Position, Spot};
use client::{Input, Target};
use leptos::prelude::*;
use web_sys::{Element, Event};
use words::{Words, tr};

use super::pointer;
use super::state::{CardState, use_table};
use crate::art::{self, face_of};

const TURN_MS: usize = 28;

/// The cards of the game. It hears their events, so that a card is nothing but attributes.
#[component]
pub fn Deck() -> impl IntoView {
    let table = use_table();
    let place = move |event: &Event| table.card(id_of(&event_target(event))?).read_untracked().place();
    let target = move |event: &Event| place(event).map_or(Target::Felt(None), Target::Card);
    view! {
        <div
            class="deck"
            on:pointerdown=move |event| pointer::press(table, Some(target(&event)), &event)
            on:click=move |event| pointer::activate(table, target(&event), &event)
            on:focusin=move |event| place(&event).into_iter().for_each(|place| table.send(Input::Focused(place)))
            on:contextmenu=|event| event.prevent_default()
        >
            {(0..MOST_CARDS).map(|id| view! { <Card id state=table.card(id) /> }).collect_view()}
        </div>
    }
}

/// One physical card. Its element lasts as long as the page, and only its transform moves it.
#[component]
fn Card(id: usize, state: ArcRwSignal<CardState>) -> impl IntoView {
    move || {
        let card = state.get();
        let (place, in_column) = (card.place(), card.place().and(card.scene));
        let face = in_column.map(|scene| scene.card);
        view! {
            <div
                id=format!("c{id}")
                class=class(card)
                style=card.scene.map(style).unwrap_or_default()
                data-column=place.map(|place| place.column + 1)
                data-row=place.map(|place| place.row)
                data-card=face.map(|face| face.map_or("##".to_owned(), |card| card.to_string()))
                role=face.map(|face| if face.is_some() { "button" } else { "img" })
                aria-label=in_column.map(name)
                tabindex=if card.has_cursor { Some("0") } else { face.flatten().map(|_| "-1") }
            >
                <span></span>
            </div>
        }
    }
}

pub fn id_of(card: &Element) -> Option<usize> {
    card.id().strip_prefix('c')?.parse().ok()
}

/// A table to look at.
#[component]
pub fn Picture(cards: Cards) -> impl IntoView {
    let card = |scene| {
        let class = class(CardState { scene, has_cursor: false });
        view! { <div class=class style=scene.map(style).unwrap_or_default()><span></span></div> }
    };
    view! { <div class="board" inert><div class="deck">{cards.into_iter().map(card).collect_view()}</div></div> }
}

/// Cards to look at outside the table, written as in a record.
#[component]
pub fn SampleCards(cards: &'static [&'static str]) -> impl IntoView {
    cards
        .iter()
        .map(|card| view! { <i class=format!("sample-card {}", face_of(card))><span></span></i> })
        .collect_view()
}

fn name(scene: CardScene) -> String {
    match (scene.card, scene.run) {
        (None, _) => tr!(SpeechFaceDown),
        (Some(card), None) => tr!(SpeechCardCovered, card),
        (Some(card), Some(run @ 2..)) => tr!(SpeechCardWithRun, card, run),
        (Some(card), Some(_)) => card.words(),
    }
}

fn class(CardState { scene, has_cursor }: CardState) -> String {
    let Some(scene) = scene else { return "card unused".to_owned() };
    let spot = match scene.spot {
        Spot::Column(_) => "in-column",
        Spot::Pile(_) => "in-pile",
        Spot::Finished(_) => "finished",
    };
    let face = match scene.card {
        None => "down".to_owned(),
        // Out of sight, so not worth painting.
        Some(_) if scene.mark == Some(Mark::Buried) && scene.flight.is_none() => "up".to_owned(),
        Some(card) => format!("up {}", art::face(card)),
    };
    let states = [
        ("counted", matches!(scene.position, Position::Counted(_))),
        ("free", scene.run.is_some()),
        ("covered", scene.is_overlaid),
        ("folded", scene.index == Index::Folded),
        ("small-index", scene.index == Index::Small),
        ("cursor", has_cursor),
        ("waiting", scene.flight > Some(0)),
        (scene.mark.map_or("", mark), scene.mark.is_some()),
    ];
    states.iter().filter(|state| state.1).fold(format!("card {spot} {face}"), |all, state| all + " " + state.0)
}

fn style(scene: CardScene) -> String {
    let position = match scene.position {
        Position::Counted(Fan { strip, down_under, up_under, down, up, .. }) => {
            format!("--x:{strip};--d:{down_under};--u:{up_under};--downs:{down};--ups:{up}")
        }
        // In hundredths of a pixel, which is fine enough and quick to write.
        Position::At(point) => {
            format!("transform:translate({}e-2px,{}e-2px)", (point.x * 100.0) as i32, (point.y * 100.0) as i32)
        }
    };
    match (scene.spot, scene.card, scene.flight) {
        (Spot::Finished(sequence), Some(card), _) if matches!(scene.mark, Some(Mark::Parading | Mark::Dancing)) => {
            format!("{position};z-index:{};--x:{sequence};--u:{}", scene.layer, card.rank())
        }
        (.., Some(turn @ 1..)) => format!("{position};z-index:{};transition-delay:{}ms", scene.layer, turn * TURN_MS),
        _ => format!("{position};z-index:{}", scene.layer),
    }
}

fn mark(mark: Mark) -> &'static str {
    match mark {
        Mark::Buried => "buried",
        Mark::Dragged => "dragged",
        Mark::Held => "held",
        Mark::Refused => "refused",
        Mark::Hinted => "hinted",
        Mark::HintTarget => "hint-target",
        Mark::Dimmed => "dimmed",
        Mark::Parading => "parading",
        Mark::Dancing => "dancing",
    }
}
