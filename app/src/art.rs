//! The table's cards as decoration and in diagrams. They are written as in a record, with `##` for one that is face
//! down, and a `*` after one that is lit.

use engine::{Card, Suit};
use leptos::prelude::*;

/// Each card lies over the lower part of the one before.
pub fn stack(written: &str) -> AnyView {
    cards(written, written.split_whitespace().count().saturating_sub(1))
}

fn cards(written: &str, covered: usize) -> AnyView {
    let card = |(place, written): (usize, &str)| {
        let face = match written.trim_end_matches('*') {
            "##" => "down".to_owned(),
            card => format!("up {}", face_of(card)),
        };
        let light = if written.ends_with('*') { " lit" } else { "" };
        let cover = if place < covered { " covered" } else { "" };
        view! { <div class=format!("card {face}{light}{cover}") style=format!("--place:{place}")><span></span></div> }
    };
    written.split_whitespace().enumerate().map(card).collect_view().into_any()
}

/// Cards spread as in a hand.
pub fn fan(written: &str) -> AnyView {
    let count = format!("--count:{}", written.split_whitespace().count());
    view! { <div class="art fan" style=count aria-hidden="true">{cards(written, 0)}</div> }.into_any()
}

/// An Ace for each suit in a game.
pub fn aces(suits: u8) -> AnyView {
    fan(match suits {
        1 => "AS",
        2 => "AH AS",
        _ => "AD AC AH AS",
    })
}

/// Stands where a list or a chart will be, once there is something to put in it.
pub fn nothing_yet(why: String) -> AnyView {
    view! { <div class="nothing-yet">{fan("## ## ##")} <p>{why}</p></div> }.into_any()
}

/// The classes that draw a card.
pub fn face(card: Card) -> String {
    let suit = match card.suit() {
        Suit::Spades => "spades",
        Suit::Hearts => "hearts",
        Suit::Clubs => "clubs",
        Suit::Diamonds => "diamonds",
    };
    format!("{suit} rank-{}", card.rank())
}

pub fn face_of(written: &str) -> String {
    face(written.parse().expect("a picture is of a real card"))
}
