//! Every button on the table is one of these.

use client::command::{Command, Look};
use client::scene::Button;
use leptos::prelude::*;
use words::{Label, Words};

use super::attribute::{classes, flag, name, said, text};

/// `index` is its place in its list, by which `host/buttons.rs` finds it again.
pub fn button(index: usize, button: Button, class: String, style: String) -> impl IntoView {
    let Button { command, label, is_enabled } = button;
    // Keys spread a column by moving within it.
    let is_for_pointers = matches!(command, Command::Look(Look::Spread(_)));
    let short = match label {
        Label::NewGame => Some(Label::NewGameInShort),
        Label::Restart => Some(Label::RestartInShort),
        Label::OtherLine => Some(Label::OtherLineInShort),
        Label::LargeCards { .. } => Some(Label::LargeCardsInShort),
        _ => None,
    };
    let pressed = if let Label::LargeCards { is_on } = label { Some(is_on.to_string()) } else { None };
    view! {
        <button
            class=class
            style=style
            data-short=short.and_then(name)
            aria-label=name(label)
            aria-disabled=flag(!is_enabled)
            aria-pressed=pressed
            aria-haspopup=text("dialog").filter(|_| matches!(command, Command::Open(_)))
            aria-hidden=flag(is_for_pointers)
            tabindex=text("-1").filter(|_| is_for_pointers)
            data-button=Some(index.to_string())
        >
            <span inner_html=said(label)></span>
        </button>
    }
}

pub fn plain((index, choice): (usize, Button)) -> impl IntoView {
    button(index, choice, "button".to_owned(), String::new())
}

pub fn control((index, control): (usize, Button)) -> impl IntoView {
    lit_control(index, control, false)
}

fn lit_control(index: usize, control: Button, is_lit: bool) -> impl IntoView {
    button(index, control, classes(&format!("control icon-{}", icon(control.label)), &[("lit", is_lit)]), String::new())
}

/// The buttons under the thumb.
pub fn main_controls((buttons, lit): &(Vec<Button>, Option<Command>)) -> impl IntoView + use<> {
    let control = |(index, &button): (usize, &Button)| lit_control(index, button, Some(button.command) == *lit);
    let buttons: Vec<_> = buttons.iter().enumerate().map(control).collect();
    view! { <div class="controls" role="group" aria-label=Some(Label::Controls.words())>{buttons}</div> }
}

pub fn clock_controls(buttons: &[Button]) -> impl IntoView + use<> {
    view! { <div class="clock-controls">{buttons.iter().copied().enumerate().map(control).collect::<Vec<_>>()}</div> }
}

/// Names a class in `style/icons.css`.
fn icon(label: Label) -> &'static str {
    match label {
        Label::Deal => "deal",
        Label::Hint | Label::Show => "hint",
        Label::Undo => "undo",
        Label::Redo => "redo",
        Label::Coach => "coach",
        Label::Game(_)
        | Label::Daily(_)
        | Label::Pasted(_)
        | Label::RefereedGame
        | Label::Lesson(..)
        | Label::Puzzles => "game",
        Label::LargeCards { .. } => "large",
        Label::Menu => "menu",
        Label::NewGame => "new",
        Label::Restart | Label::OtherLine | Label::Again => "restart",
        Label::Pause => "pause",
        Label::End => "end",
        Label::First => "first",
        Label::Back => "back",
        Label::Play | Label::PlayBack => "play",
        Label::Step | Label::Next => "forward",
        Label::Last => "last",
        _ => "close",
    }
}
