use std::rc::Rc;

use client::address::Address;
use client::scene::Scene;
use client::{Library, Start, Table, Visit};
use engine::Device;
use leptos::prelude::window;
use serde::de::DeserializeOwned;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::UrlSearchParams;

use super::inbox;
use super::program::TablePage;
use super::{buttons, dialogs, focus, keys, measure, pointer};
use crate::shell::{self, browser};

/// A touch screen narrower than this, in CSS pixels, is a phone's.
const TABLET_WIDTH: i32 = 600;

pub fn start_for_guest() {
    let table = Table::new(given("data-attempt").unwrap_throw());
    start(table.scene(), table, Library::guest());
}

pub fn start_for_member() {
    let path = window().location().pathname().unwrap_or_default();
    let game = path.strip_prefix("/compete/game/");
    let drawn = match game.zip(given("data-ruling")) {
        Some((game, ruling)) => Table::refereed(game, Some(ruling)),
        None => Table::new(given("data-attempt").unwrap_throw()),
    };
    let scene = drawn.scene();
    // Offline, a refereed game is given the same page as any other.
    let table = game.filter(|_| !scene.is_refereed).map_or(drawn, |game| Table::refereed(game, None));
    start(scene, table, client::account::library(&browser::owner()));
}

fn start(drawn: Scene, table: Table, library: Library) {
    let start = Start {
        library,
        visit: visit(),
        account_settings: given("data-settings").unwrap_or_default(),
        spares: given("data-spares").unwrap_or_default(),
        device: Some(device()),
        randomness: browser::randomness(),
    };
    let runner = shell::run(TablePage::new(table.start(start), drawn));
    let [receiver, for_keys, for_buttons] = [(); 3].map(|()| Rc::clone(&runner));
    inbox::open(Box::new(move |input| receiver.send(input)));
    keys::listen(move |key| for_keys.program.borrow().table.command_for(key));
    buttons::listen(move |event| buttons::command(event, &for_buttons.program.borrow().shown));
    pointer::listen();
    focus::listen();
    dialogs::listen();
    measure::watch();
    runner.start();
}

/// What the server has put on the page for the table.
fn given<T: DeserializeOwned>(attribute: &str) -> Option<T> {
    serde_json::from_str(&browser::find("main")?.get_attribute(attribute)?).ok()
}

fn visit() -> Visit {
    let query = UrlSearchParams::new_with_str(&window().location().search().unwrap_or_default()).ok();
    let remembered = window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_string());
    let classes = browser::root().class_list();
    Visit {
        address: Address::read(&|name| query.as_ref()?.get(name)),
        remembered: remembered.and_then(|id| id.parse().ok()),
        is_showing: !classes.contains("restoring"),
        has_session_ended: classes.contains("session-ended"),
    }
}

fn device() -> Device {
    let holds = |query: &str| window().match_media(query).is_ok_and(|found| found.is_some_and(|found| found.matches()));
    match holds("(pointer: coarse)") {
        false => Device::Computer,
        true if holds(&format!("(min-width: {TABLET_WIDTH}px) and (min-height: {TABLET_WIDTH}px)")) => Device::Tablet,
        true => Device::Phone,
    }
}
