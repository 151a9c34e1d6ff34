//! Every button on the table is one of these.

use std::cell::Cell;

use leptos::prelude::*;
use web_sys::MouseEvent;

use crate::live::Live;
use crate::table::command::Command;
use crate::table::state::Table;

thread_local! {
    static LAST_CLICKED: Cell<Option<Command>> = const { Cell::new(None) };
}

#[derive(Clone, PartialEq)]
pub struct Button {
    pub command: Command,
    pub label: String,
    pub class: String,
    pub style: String,
    /// A button that can't be used keeps its focus, and says why if pressed.
    pub is_enabled: bool,
    /// Keys and screen readers have another way to do this.
    pub is_for_pointers: bool,
}

impl Button {
    pub fn new(command: Command, class: &str, label: &str) -> Self {
        let (class, label) = (class.to_owned(), label.to_owned());
        Self { command, label, class, style: String::new(), is_enabled: true, is_for_pointers: false }
    }

    /// `icon` names a class in `style/icons.css`.
    pub fn control(command: Command, icon: &str, label: &str, is_enabled: bool) -> Self {
        Self { is_enabled, ..Self::new(command, &format!("control icon-{icon}"), label) }
    }
}

pub fn buttons(table: Table, list: fn(Table) -> Vec<Button>) -> Live<Vec<impl IntoView>> {
    let list = Memo::new(move |_| list(table));
    Box::new(move || list.get().into_iter().map(|each| button(table, each)).collect())
}

fn button(table: Table, Button { command, label, class, style, is_enabled, is_for_pointers }: Button) -> impl IntoView {
    let click = move |event: MouseEvent| {
        // The first click of a double click may have put another button under the pointer.
        if LAST_CLICKED.replace(Some(command)) == Some(command) || event.detail() < 2 {
            table.run(command);
        }
    };
    let word = |is_set: bool, word: &str| is_set.then(|| word.to_owned());
    // A small screen shows only a control's first word.
    let (first, rest) = label.split_at(label.find(' ').unwrap_or(label.len()));
    let (first, rest) = (first.to_owned(), rest.to_owned());
    view! {
        <button
            class=class
            style=style
            aria-label=Some(label)
            aria-disabled=word(!is_enabled, "true")
            aria-hidden=word(is_for_pointers, "true")
            tabindex=word(is_for_pointers, "-1")
            on:click=click
        >
            <span>{first} <span>{rest}</span></span>
        </button>
    }
}
