//! Keeps the slider over a review's graph in step with the table.

use client::command::{Command, Seek};
use client::scene::Graph;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

use super::inbox;
use crate::shell::browser;

const SLIDER: &str = ".graph input";

pub fn listen() {
    browser::listen(&document(), "input", |event: Event| {
        let slider = browser::closest(&event, SLIDER).map(JsCast::unchecked_into::<HtmlInputElement>);
        if let Some(place) = slider.and_then(|slider| slider.value().parse().ok()) {
            inbox::command(Command::Seek(Seek::To(place)));
        }
    });
}

pub fn show(graph: &Graph) {
    browser::find(SLIDER)
        .inspect(|slider| slider.unchecked_ref::<HtmlInputElement>().set_value(&graph.place.to_string()));
}
