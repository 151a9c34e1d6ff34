use std::rc::Rc;

use client::address::Address;
use client::scene::Host;
use client::{Start, Table, Visit};
use engine::Device;
use leptos::prelude::window;
use protocol::challenge::{Id, Invitation};
use serde::de::DeserializeOwned;
use web_sys::UrlSearchParams;

use super::inbox;
use super::program::TablePage;
use super::regions;
use super::{buttons, dialogs, focus, graph, keys, measure, pointer, settings};
use crate::shell::{self, browser};

/// A touch screen narrower than this, in CSS pixels, is a phone's.
const TABLET_WIDTH: i32 = 600;

pub fn start_table() {
    let path = window().location().pathname().unwrap_or_default();
    let game = path.strip_prefix("/compete/game/");
    let drawn = match (game.zip(given("data-ruling")), given::<String>("data-lesson")) {
        (Some((game, ruling)), _) => Table::refereed(game, Some(ruling)),
        (_, Some(lesson)) => Table::lesson(Some(&lesson)),
        _ => given("data-attempt").map_or_else(|| Table::puzzle(&|_| None), Table::new),
    };
    let invitation = given::<Invitation>("data-challenge");
    let stays = parameter("do").is_some();
    let in_challenge = |table: Table, invitation| match invitation {
        Some(invitation) => table.in_challenge(invitation, stays),
        None => table,
    };
    let drawn = in_challenge(drawn, invitation.clone());
    let (scene, challenge) = (drawn.scene(), path.strip_prefix("/challenge/").and_then(Id::read));
    let visit = match &challenge {
        Some(id) => Visit { address: Ok(Address::of_deal(id.variant(), id.seed())), ..visit() },
        None => visit(),
    };
    // A page from the offline cache was drawn without knowing its address.
    let table = match (game, scene.host) {
        (Some(game), Host::Browser) => Table::refereed(game, None),
        (_, Host::Teacher) => Table::lesson(parameter("lesson").as_deref()),
        (_, Host::Setter) => Table::puzzle(&parameter),
        _ => in_challenge(drawn, invitation.or(challenge.map(|id| Invitation { id, rival: None }))),
    };
    let (drawn, regions) = (scene.clone(), regions::hydrate(&scene));
    graph::listen();
    let start = Start {
        library: shell::library(),
        visit,
        account_settings: given("data-settings").unwrap_or_default(),
        spares: given("data-spares").unwrap_or_default(),
        device: Some(device()),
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
        is_daily: browser::root().has_attribute("data-daily"),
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
