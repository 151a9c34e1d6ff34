//! Keeps the settings form, the page's attributes and the store in step.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlSelectElement};

use super::state::Table;
use crate::store::Store;
use crate::{browser, sync};

pub fn load(table: Table) {
    let settings = Store::here().settings();
    if *table.settings.read_untracked() == settings {
        return;
    }
    for (name, value) in settings.iter() {
        _ = browser::root().set_attribute(&format!("data-set-{name}"), value);
        show_choice(&format!("#setting-{name}"), value);
    }
    table.settings.set(settings);
}

pub fn show_choice(selector: &str, value: &str) {
    if let Some(select) = browser::find(selector) {
        select.unchecked_into::<HtmlSelectElement>().set_value(value);
    }
}

pub fn choose(table: Table, name: &str, value: &str) {
    Store::here().choose(name, value);
    load(table);
    sync::soon();
}

pub fn listen(table: Table) {
    browser::listen(&document(), "change", move |event: Event| {
        if let Some(select) = browser::closest(&event, ".settings select") {
            let select: HtmlSelectElement = select.unchecked_into();
            choose(table, &select.name(), &select.value());
        }
    });
}
