use client::geometry::Fan;
use client::scene::{CardScene, Mark, Position, Scene, Spot};
use engine::Suit;
use leptos::prelude::*;
use words::Words;
use words::speech::Message;

use super::attribute::{classes, text};

const TURN_MS: usize = 28;

#[derive(PartialEq)]
pub struct Card {
    /// Nothing in a picture of a table, which takes no input.
    id: Option<usize>,
    /// Nothing in a game with fewer cards.
    scene: Option<CardScene>,
    has_cursor: bool,
}

impl Card {
    pub fn of(scene: &Scene, id: usize) -> Self {
        let card = scene.board.cards[id];
        Self {
            id: Some(id),
            scene: card,
            has_cursor: card.is_some_and(|card| card.spot == Spot::Column(scene.board.cursor)),
        }
    }
}

/// A table to look at.
pub fn picture(cards: &[Option<CardScene>]) -> impl IntoView + use<> {
    let cards: Vec<_> = cards.iter().map(|&scene| card(&Card { id: None, scene, has_cursor: false })).collect();
    view! { <div class="board" inert><div class="deck">{cards}</div></div> }
}

/// One physical card. Its element lasts as long as the page, and only its transform moves it.
pub fn card(&Card { id, scene, has_cursor }: &Card) -> impl IntoView + use<> {
    let card = scene.and_then(|scene| scene.card);
    let place = id.and(scene).and_then(|scene| if let Spot::Column(place) = scene.spot { Some(place) } else { None });
    let is_button = place.is_some() && card.is_some();
    let name = |scene: CardScene| card.map_or(Message::FaceDown, |card| Message::Card(card, scene.run)).words();
    view! {
        <div
            id=id.map(|id| format!("c{id}"))
            class=scene.map_or("card unused".to_owned(), |scene| class(scene, has_cursor))
            style=scene.map_or(String::new(), style)
            data-column=place.map(|place| (place.column + 1).to_string())
            data-row=place.map(|place| place.row.to_string())
            data-card=place.map(|_| card.map_or("##".to_owned(), |card| card.to_string()))
            role=place.and(text(if is_button { "button" } else { "img" }))
            aria-label=place.and(scene).map(name)
            tabindex=text(if has_cursor { "0" } else { "-1" }).filter(|_| is_button || has_cursor)
        >
            <span></span>
        </div>
    }
}

fn class(scene: CardScene, has_cursor: bool) -> String {
    let spot = match scene.spot {
        Spot::Column(_) => "in-column",
        Spot::Pile(_) => "in-pile",
        Spot::Finished(_) => "finished",
    };
    let face = match scene.card {
        None => "down".to_owned(),
        // Out of sight, so not worth painting.
        Some(_) if scene.mark == Some(Mark::Buried) && scene.flight.is_none() => "up".to_owned(),
        Some(card) => format!("up {} rank-{}", suit(card.suit()), card.rank()),
    };
    let states = [
        ("counted", matches!(scene.position, Position::Counted(_))),
        ("free", scene.run.is_some()),
        ("covered", scene.is_overlaid),
        ("cursor", has_cursor),
        ("waiting", scene.flight > Some(0)),
        (scene.mark.map_or("", mark), scene.mark.is_some()),
    ];
    classes(&format!("card {spot} {face}"), &states)
}

fn style(scene: CardScene) -> String {
    let position = match scene.position {
        Position::Counted(Fan { strip, down_under, up_under, down, up }) => {
            format!("--x:{strip};--d:{down_under};--u:{up_under};--downs:{down};--ups:{up}")
        }
        // In hundredths of a pixel, which is fine enough and needs no code for writing fractions.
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

/// The classes that draw a card which is written as in a record.
pub fn face_of(written: &str) -> String {
    let card: engine::Card = written.parse().expect("a picture is of a real card");
    format!("{} rank-{}", suit(card.suit()), card.rank())
}

fn suit(suit: Suit) -> &'static str {
    match suit {
        Suit::Spades => "spades",
        Suit::Hearts => "hearts",
        Suit::Clubs => "clubs",
        Suit::Diamonds => "diamonds",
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
