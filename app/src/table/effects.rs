//! Does what the client asks of the table's page, besides drawing.

use client::Input;
use client::io::page::{Page, PageEffect};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use words::{Words, message};

use super::dialogs::DialogState;
use super::focus::Focus;
use super::later;
use super::state::TableState;
use crate::sharing;
use crate::shell::browser;

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    fn play(sound: &str);
}

pub fn perform(effect: PageEffect, table: TableState, dialogs: DialogState, focus: Focus) {
    match effect {
        PageEffect::Sound(sound) => play(sound.into()),
        PageEffect::Remember { game, link, title } => {
            show_address(&link, &game.to_string().into());
            document().set_title(&title.words());
        }
        PageEffect::Address(link) => show_address(&link, &JsValue::NULL),
        PageEffect::Gather => gather(),
        PageEffect::FocusCursor => focus.want_cursor(),
        PageEffect::Open(dialog) => {
            later::fetch(table);
            dialogs.open(dialog);
        }
        PageEffect::CloseDialog => dialogs.close(),
        PageEffect::Share(path) => spawn_local(share(path, table)),
        PageEffect::ShowRecord(record) => dialogs.show_record(record),
        PageEffect::Report(message) => dialogs.report.set(Some(message)),
        PageEffect::RecordTaken => dialogs.take_record(),
        PageEffect::Fullscreen if document().fullscreen_element().is_some() => document().exit_fullscreen(),
        PageEffect::Fullscreen => _ = browser::root().request_fullscreen(),
        PageEffect::Visit(page) => _ = location().assign(&address_of(page)),
        PageEffect::Leave(link) => _ = location().assign(&link),
        PageEffect::Replace(link) => _ = location().replace(&link),
    }
}

fn show_address(link: &str, state: &JsValue) {
    _ = window().history().and_then(|history| history.replace_state_with_url(state, "", Some(link)));
}

async fn share(path: String, table: TableState) {
    let link = sharing::with_language(location().origin().unwrap_or_default() + &path);
    let outcome =
        if browser::copy(&link).await { message!(TableLinkCopied) } else { message!(TableCopyThisLink, link) };
    table.send(Input::Tell(outcome));
}

fn gather() {
    if let Some(board) = browser::find(".board") {
        _ = board.class_list().add_1("gathered");
        browser::apply_styles();
        _ = board.class_list().remove_1("gathered");
    }
}

fn address_of(page: Page) -> String {
    match page {
        Page::Table => "/".to_owned(),
        Page::Learn => "/learn".to_owned(),
        Page::Daily => "/daily".to_owned() + &location().search().unwrap_or_default(),
        Page::Compete => "/compete".to_owned(),
        Page::Challenges => "/compete#challenges".to_owned(),
        Page::SignIn => "/login".to_owned(),
        Page::Contest => location().pathname().unwrap_or_default() + "/contest",
    }
}
