//! Offers to install the app: once in each browser, with the result of a win.

use client::table::scene::Kind;
use js_sys::{Function, Reflect};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use words::tr;

use super::state::use_table;

const OFFERED_KEY: &str = "spider.install-offered";

/// True from the first such result until it is closed.
pub fn is_offered() -> Memo<bool> {
    let is_a_win = use_table()
        .select(|scene| scene.panel.as_ref().is_some_and(|panel| panel.kind == Kind::Result && panel.is_a_win));
    Memo::new(move |_| is_a_win.get() && cfg!(feature = "hydrate") && browsers_offer().is_some() && note_first_offer())
}

#[component]
pub fn InstallOffer(is_offered: Memo<bool>) -> impl IntoView {
    let is_taken = RwSignal::new(false);
    let install = move |_| {
        is_taken.set(true);
        _ = browsers_offer()
            .and_then(|offer| Reflect::get(&offer, &"prompt".into()).ok()?.dyn_ref::<Function>()?.call0(&offer).ok());
    };
    move || {
        (is_offered.get() && !is_taken.get())
            .then(|| view! { <button class="install" on:click=install>{tr!(LabelInstall)}</button> })
    }
}

/// `js/boot.js` keeps it, since it may come before this code does.
fn browsers_offer() -> Option<JsValue> {
    Reflect::get(&window(), &"installOffer".into()).ok().filter(JsValue::is_object)
}

fn note_first_offer() -> bool {
    let storage = window().local_storage().ok().flatten();
    storage
        .is_some_and(|storage| storage.get_item(OFFERED_KEY) == Ok(None) && storage.set_item(OFFERED_KEY, "1").is_ok())
}
