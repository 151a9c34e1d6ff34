//! Every button on the table is one of these.

use client::command::{Command, Look};
use client::scene::Button;
use leptos::prelude::*;
use words::{Label, Words};

use super::attribute::{flag, name, text};

/// `index` is its place in its list, by which `host/buttons.rs` finds it again.
pub fn button(index: usize, button: Button, class: String, style: String) -> impl IntoView {
    let Button { command, label, is_enabled } = button;
    // Keys spread a column by moving within it.
    let is_for_pointers = matches!(command, Command::Look(Look::Spread(_)));
    let short = match label {
        Label::NewGame => Some(Label::NewGameInShort),
        Label::Restart => Some(Label::RestartInShort),
        Label::OtherLine => Some(Label::OtherLineInShort),
        _ => None,
    };
    view! {
        <button
            class=class
            style=style
            data-short=short.and_then(name)
            aria-label=name(label)
            aria-disabled=flag(!is_enabled)
            aria-hidden=flag(is_for_pointers)
            tabindex=text("-1").filter(|_| is_for_pointers)
            data-button=Some(index.to_string())
        >
            <span>{label.words()}</span>
        </button>
    }
}

pub fn plain((index, choice): (usize, Button)) -> impl IntoView {
    button(index, choice, "button".to_owned(), String::new())
}

pub fn control((index, control): (usize, Button)) -> impl IntoView {
    button(index, control, format!("control icon-{}", icon(control.label)), String::new())
}

/// The buttons under the thumb.
pub fn main_controls(buttons: &[Button]) -> impl IntoView + use<> {
    let buttons: Vec<_> = buttons.iter().copied().enumerate().map(control).collect();
    view! { <div class="controls" role="group" aria-label=Some(Label::Controls.words())>{buttons}</div> }
}

pub fn clock_controls(buttons: &[Button]) -> impl IntoView + use<> {
    view! { <div class="clock-controls">{buttons.iter().copied().enumerate().map(control).collect::<Vec<_>>()}</div> }
}

/// Names a class in `style/icons.css`.
fn icon(label: Label) -> &'static str {
    match label {
        Label::Deal => "deal",
        Label::Hint => "hint",
        Label::Undo => "undo",
        Label::Redo => "redo",
        Label::Coach => "coach",
        Label::Solver => "solver",
        Label::Menu => "menu",
        Label::NewGame => "new",
        Label::Restart | Label::OtherLine => "restart",
        Label::Pause => "pause",
        Label::End => "end",
        Label::First => "first",
        Label::Back => "back",
        Label::Play => "play",
        Label::Step => "forward",
        Label::Last => "last",
        _ => "close",
    }
}
