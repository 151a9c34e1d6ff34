//! Does what the table asks of its page, besides drawing.

use client::Input;
use client::cue::{Cue, Page, Sound};
use leptos::prelude::{document, window};
use wasm_bindgen::JsValue;
use words::Words;
use words::table::Message;

use super::inbox;
use super::{dialogs, measure};
use crate::shared_link;
use crate::shell::{browser, io};

#[derive(Default)]
pub struct Cues {
    /// The cursor is to have the focus, once it has been drawn.
    pub wants_focus: bool,
}

impl Cues {
    pub fn perform(&mut self, cue: Cue) {
        match cue {
            Cue::Sound(sound) => io::sound(name_of(sound)),
            Cue::Remember { game, link, title } => {
                show_address(&link, &game.to_string().into());
                document().set_title(&title.words());
            }
            Cue::Address(link) => show_address(&link, &JsValue::NULL),
            Cue::Gather => gather(),
            Cue::FocusCursor => self.wants_focus = true,
            Cue::Open(dialog) => dialogs::open(dialog),
            Cue::CloseDialog => dialogs::close(),
            Cue::Share(path) => share(&path),
            Cue::ShowRecord(record) => dialogs::show_record(&record),
            Cue::Report(message) => dialogs::report(&message.words()),
            Cue::RecordTaken => dialogs::take_record(),
            Cue::Fullscreen if document().fullscreen_element().is_some() => document().exit_fullscreen(),
            Cue::Fullscreen => _ = browser::root().request_fullscreen(),
            Cue::Visit(page) => visit(page),
            Cue::Leave(link) => _ = window().location().assign(&link),
            Cue::Replace(link) => _ = window().location().replace(&link),
        }
    }
}

fn name_of(sound: Sound) -> &'static str {
    match sound {
        Sound::Move => "move",
        Sound::Undo => "undo",
        Sound::Deal => "deal",
        Sound::Shuffle => "shuffle",
        Sound::Sequence => "sequence",
        Sound::Win => "win",
        Sound::Refusal => "refusal",
    }
}

fn show_address(link: &str, state: &JsValue) {
    _ = window().history().and_then(|history| history.replace_state_with_url(state, "", Some(link)));
}

fn share(path: &str) {
    let language = browser::root().get_attribute("data-language").unwrap_or_default();
    let link = shared_link::from_speaker_of(&language, window().location().origin().unwrap_or_default() + path);
    let instead = Message::CopyThisLink(link.clone());
    io::copy(&link, |is_copied| inbox::send(Input::Tell(if is_copied { Message::LinkCopied } else { instead })));
}

fn gather() {
    if let Some(board) = browser::find(".board") {
        _ = board.class_list().add_1("gathered");
        measure::settle();
        _ = board.class_list().remove_1("gathered");
    }
}

fn visit(page: Page) {
    let location = window().location();
    _ = location.assign(&match page {
        Page::Table => "/".to_owned(),
        Page::Learn => "/learn".to_owned(),
        Page::Daily => "/daily".to_owned() + &location.search().unwrap_or_default(),
        Page::Compete => "/compete".to_owned(),
        Page::News => "/challenge/news".to_owned(),
        Page::SignIn => "/login".to_owned(),
        Page::Contest => location.pathname().unwrap_or_default() + "/contest",
    });
}
