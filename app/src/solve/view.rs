//! Draws `/solve`. Each part is rebuilt in place, so that a button keeps the focus.

use client::pages::solving::{Button, Cell, Edit, Follow, Look, Mark, Press, Scene, Step};
use engine::{Card, Suit};
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use words::{Message, Rank, Words, message, tr};

use crate::markup::markup;

type Send = Callback<Press>;

pub fn table(scene: &Scene, send: Send) -> impl IntoView + use<> {
    let cells = |cells: &[Cell]| cells.iter().map(|each| cell(each, send)).collect::<Vec<_>>();
    let column =
        |(number, column): (usize, &Vec<Cell>)| view! { <div><b aria-hidden="true">{number}</b> {cells(column)}</div> };
    view! {
        <div class="sketch baize" tabindex="0" role="group" aria-label=tr!(SolvingTable)>
            <div class="sketch-columns">{(1..).zip(&scene.columns).map(column).collect::<Vec<_>>()}</div>
            <small hidden=scene.stock.is_empty() aria-hidden="true">{tr!(SolvingStock)}</small>
            <div class="sketch-stock" role="group" aria-label=tr!(SolvingStock)>{cells(&scene.stock)}</div>
        </div>
    }
}

/// What to do now, and the keys to do it with.
pub fn pad(scene: &Scene, send: Send) -> impl IntoView + use<> {
    let sentences = |messages: &[Message]| markup(words::sentences(messages));
    let (first, rest) = scene.prompt.split_at(1);
    view! {
        <section class="pad sheet" aria-label=tr!(SolvingKeypad)>
            <div class="step" aria-hidden="true" inner_html=scene.step.as_ref().map(step).unwrap_or_default()></div>
            <p role="status"><strong inner_html=sentences(first)></strong> " " <span inner_html=sentences(rest)></span></p>
            <p class="pad-problem" role="alert" inner_html=sentences(scene.problem.as_slice())></p>
            <div class="pad-keys" hidden=scene.face_down.is_empty()>
                <small aria-hidden="true">{tr!(SolvingFaceDown)}</small>
                {buttons(&scene.face_down, send)}
            </div>
            <div class="pad-keys">{buttons(&[&scene.ranks[..], &scene.remove, &scene.suits].concat(), send)}</div>
            <div class="pad-actions">{buttons(&scene.actions, send)}</div>
        </section>
    }
}

pub fn choices(scene: &Scene, send: Send) -> impl IntoView + use<> {
    let deals = tr!(SolvingDealsLeft);
    view! {
        <div class="solving-choices">
            <div class="links" role="group" aria-label=deals.clone() hidden=scene.deal_counts.is_empty()>
                <span aria-hidden="true">{deals.clone()}</span>
                {buttons(&scene.deal_counts, send)}
            </div>
            <div class="links">{buttons(&[scene.suit_counts.clone(), scene.others.clone()].concat(), send)}</div>
            <p hidden=!scene.is_started || scene.prompt[0] == message!(SolvingWon)><small>{tr!(SolvingAboutOwnMoves)}</small></p>
        </div>
    }
}

pub fn buttons(buttons: &[Button], send: Send) -> Vec<impl IntoView + use<>> {
    buttons.iter().map(|each| button(each, send)).collect()
}

fn button(&Button { ref label, press, is_enabled, is_pressed, card }: &Button, send: Send) -> impl IntoView + use<> {
    let (class, shown) = match press {
        Press::Rank(rank) => ("pad-key".to_owned(), Rank(rank).index().to_owned()),
        Press::Suit(suit) | Press::Edit(Edit::RunOn(suit)) => {
            (format!("pad-key {}", colour(suit)), card.map_or(sign(suit).to_owned(), face))
        }
        Press::Edit(Edit::FaceDown(count)) => ("pad-key count".to_owned(), count.to_string()),
        Press::Edit(Edit::Remove) => ("pad-key".to_owned(), "⌫".to_owned()),
        Press::Start | Press::Follow(Follow::Done) => ("button quiet onward".to_owned(), label.words()),
        _ => ("button quiet".to_owned(), label.words()),
    };
    // A card that can't be entered says why.
    let is_a_key = matches!(press, Press::Rank(_) | Press::Suit(_) | Press::Edit(Edit::RunOn(_)));
    view! {
        <button
            class=class
            aria-label=label.words()
            aria-disabled=(!is_enabled).then_some("true")
            aria-pressed=is_pressed.map(|is_pressed| is_pressed.to_string())
            inner_html=markup(&shown)
            on:mousedown=leave_the_focus
            on:click=move |_| if is_enabled || is_a_key { send.run(press) }
        ></button>
    }
}

/// So that Enter still goes on after a click, and doesn't press that button again.
fn leave_the_focus(event: MouseEvent) {
    event.prevent_default();
    document()
        .active_element()
        .inspect(|focused| _ = wasm_bindgen::JsCast::unchecked_ref::<web_sys::HtmlElement>(focused).blur());
}

fn cell(&Cell { spot, card, look, mark, ref name }: &Cell, send: Send) -> impl IntoView + use<> {
    let look = match look {
        Look::FaceUp => "up",
        Look::FaceDown => "down",
        Look::Vacant => "vacant",
    };
    let mark = mark.map(|mark| match mark {
        Mark::Cursor => "cursor",
        Mark::Moving => "moving",
        Mark::Landing => "landing",
        Mark::Wanted => "wanted",
    });
    view! {
        <button
            class=format!("cell {look} {}", card.map_or("unknown", |card| colour(card.suit())))
            tabindex="-1"
            data-mark=mark
            aria-label=name.words()
            aria-current=(mark == Some("cursor")).then_some("true")
            inner_html=card.map(face).unwrap_or_default()
            on:mousedown=leave_the_focus
            on:click=move |_| send.run(Press::Point(spot))
        ></button>
    }
}

fn step(Step { cards, from, to }: &Step) -> String {
    let card = |card: &Card| format!("<span class='cell up {}'>{}</span>", colour(card.suit()), face(*card));
    let ends: Vec<_> = cards.first().into_iter().chain(cards.last().filter(|_| cards.len() > 1)).map(card).collect();
    format!("<span>{}</span><b>{} → {}</b>", ends.join(if cards.len() > 2 { "…" } else { "" }), from + 1, to + 1)
}

fn face(card: Card) -> String {
    Rank(card.rank()).index().to_owned() + sign(card.suit())
}

/// With a selector that keeps a phone from drawing it as an emoji.
fn sign(suit: Suit) -> &'static str {
    ["♠\u{fe0e}", "♥\u{fe0e}", "♣\u{fe0e}", "♦\u{fe0e}"][suit as usize]
}

fn colour(suit: Suit) -> &'static str {
    ["spades", "hearts", "clubs", "diamonds"][suit as usize]
}
