use std::rc::Rc;

use client::address::Address;
use client::scene::{Host, Scene};
use client::storage::GUEST;
use client::{Library, Start, Table, Visit};
use engine::Device;
use leptos::prelude::window;
use protocol::challenge::{Id, Invitation};
use serde::de::DeserializeOwned;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::UrlSearchParams;

use super::inbox;
use super::program::TablePage;
use super::regions::{self, Region};
use super::{buttons, dialogs, focus, graph, keys, measure, pointer, settings};
use crate::shell::{self, browser};

/// A touch screen narrower than this, in CSS pixels, is a phone's.
const TABLET_WIDTH: i32 = 600;

pub fn start_for_guest() {
    let table = Table::new(given("data-attempt").unwrap_throw());
    start(table.scene(), Vec::new(), table, Library::guest(), visit());
}

/// For a member, a refereed game, a lesson, a puzzle, a review or a guest who has a challenge.
pub fn start_in_full() {
    let path = window().location().pathname().unwrap_or_default();
    let game = path.strip_prefix("/compete/game/");
    let drawn = match (game.zip(given("data-ruling")), given::<String>("data-lesson")) {
        (Some((game, ruling)), _) => Table::refereed(game, Some(ruling)),
        (_, Some(lesson)) => Table::lesson(Some(&lesson)),
        _ => given("data-attempt").map_or_else(|| Table::puzzle(&|_| None, 0), Table::new),
    };
    let invitation = given::<Invitation>("data-challenge");
    let drawn = drawn.in_full(invitation.clone());
    let (scene, challenge) = (drawn.scene(), path.strip_prefix("/challenge/").and_then(Id::read));
    let visit = match &challenge {
        Some(id) => Visit { address: Ok(Address::of_deal(id.variant(), id.seed())), ..visit() },
        None => visit(),
    };
    // A page from the offline cache was drawn without knowing its address.
    let table = match (game, scene.host) {
        (Some(game), Host::Browser) => Table::refereed(game, None),
        (_, Host::Teacher) => Table::lesson(parameter("lesson").as_deref()),
        (_, Host::Setter) => Table::puzzle(&parameter, browser::today()),
        _ => drawn.in_full(invitation.or(challenge.map(|id| Invitation { id, rival: None }))),
    };
    let (owner, rest) = (browser::owner(), regions::hydrate_the_rest(&scene));
    graph::listen();
    start(scene, rest, table, if owner == GUEST { Library::guest() } else { client::account::library(&owner) }, visit);
}

fn start(drawn: Scene, rest: Vec<Region>, table: Table, library: Library, visit: Visit) {
    let mut regions = regions::hydrate(&drawn);
    regions.extend(rest);
    let start = Start {
        library,
        visit,
        account_settings: given("data-settings").unwrap_or_default(),
        spares: given("data-spares").unwrap_or_default(),
        device: Some(device()),
        utc_offset_ms: browser::utc_offset_ms(),
        randomness: browser::randomness(),
    };
    let runner = shell::run(TablePage::new(table.start(start), drawn, regions));
    let [receiver, for_keys, for_buttons] = [(); 3].map(|()| Rc::clone(&runner));
    inbox::open(Box::new(move |input| receiver.send(input)));
    keys::listen(move |key| for_keys.program.borrow().table.command_for(key));
    buttons::listen(move |event| buttons::command(event, &for_buttons.program.borrow().shown));
    pointer::listen();
    focus::listen();
    dialogs::listen();
    settings::listen();
    measure::watch();
    runner.start();
}

/// What the server has put on the page for the table.
fn given<T: DeserializeOwned>(attribute: &str) -> Option<T> {
    serde_json::from_str(&browser::find("main")?.get_attribute(attribute)?).ok()
}

fn parameter(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&window().location().search().ok()?).ok()?.get(name)
}

fn visit() -> Visit {
    let remembered = window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_string());
    let classes = browser::root().class_list();
    Visit {
        address: Address::read(&parameter),
        remembered: remembered.and_then(|id| id.parse().ok()),
        is_showing: !classes.contains("restoring"),
        has_session_ended: classes.contains("session-ended"),
        day: browser::root().get_attribute("data-day").and_then(|day| day.parse().ok()),
        news: browser::root().get_attribute("data-news"),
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
