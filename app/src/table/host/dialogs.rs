//! Works the server-rendered dialogs. As `<dialog>`s they trap focus and give it back by themselves.

use client::Input;
use client::command::{Command, Look, Question, Switch};
use client::cue::Dialog;
use engine::Variant;
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDialogElement, HtmlTextAreaElement, MouseEvent};
use words::Words;
use words::table::Message;

use super::inbox;
use crate::shell::{browser, io};
use crate::table::view::bar::game_command;

pub fn listen() {
    browser::listen(&document(), "click", |event: MouseEvent| {
        let send = |command| inbox::send(Input::MenuClick(command, event.detail().unsigned_abs()));
        let name = browser::closest(&event, "[data-command]").and_then(|item| item.get_attribute("data-command"));
        match name.as_deref() {
            Some("copy-record") => copy_record(),
            Some("open-record") => {
                text_area("#record-pasted").into_iter().for_each(|area| inbox::send(Input::Paste(area.value())))
            }
            Some(name) => menu_command(name).into_iter().for_each(send),
            // A dialog's sheet fills it, so a click on the dialog itself is on its backdrop.
            None if browser::closest(&event, "dialog, .sheet").is_some_and(|hit| hit.tag_name() == "DIALOG") => {
                send(Command::CloseDialog);
            }
            None => {}
        }
    });
    // Back would bring the page out of the browser's cache with the menu still open.
    browser::listen(&window(), "pagehide", |_: Event| close());
}

/// The command of a menu item, from its `data-command`.
fn menu_command(name: &str) -> Option<Command> {
    Some(match name {
        "share" => Command::Share,
        "record" => Command::ShowRecord,
        "resume-last" => Command::Switch(Switch::ResumeLast),
        "review" => Command::Review,
        "untimed" => Command::Switch(Switch::RestartUntimed),
        "read-column" => Command::Look(Look::ReadColumn),
        "read-table" => Command::Look(Look::ReadTable),
        "fullscreen" => Command::Fullscreen,
        "can-i-win" => Command::Ask(Question::CanIWin),
        "winning-move" => Command::Ask(Question::WinningMove),
        "take-me-back" => Command::Ask(Question::TakeMeBack),
        "solution" => Command::Ask(Question::Solution),
        "give-up" => Command::GiveUp,
        "settings" => Command::Open(Dialog::Settings),
        "keys" => Command::Open(Dialog::Keys),
        _ => Command::Switch(Switch::Game(Variant::all().find(|&variant| game_command(variant) == name)?)),
    })
}

pub fn open(dialog: Dialog) {
    show(match dialog {
        Dialog::Menu => "#menu",
        Dialog::Games => "#games",
        Dialog::Solver => "#solver",
        Dialog::Settings => "#settings",
        Dialog::Keys => "#keys",
    });
}

pub fn show_record(record: &str) {
    text_area("#record-own").inspect(|area| area.set_value(record));
    report("");
    show("#record");
}

pub fn take_record() {
    text_area("#record-pasted").inspect(|area| area.set_value(""));
    close();
}

pub fn report(words: &str) {
    browser::find("#record-report").inspect(|line| line.set_text_content(Some(words)));
}

/// Marks the game in hand among those to choose from.
pub fn show_game(variant: Variant) {
    browser::find("#games [aria-current]").inspect(|item| browser::set_flag(item, "aria-current", false));
    let item = browser::find(&format!("[data-command='{}']", game_command(variant)));
    item.inspect(|item| browser::set_flag(item, "aria-current", true));
}

/// Behind a dialog, the table's own live region is silent.
pub fn announce(words: &str) {
    browser::find("dialog[open] .spoken[aria-live]").inspect(|line| line.set_text_content(Some(words)));
}

fn show(selector: &str) {
    close();
    browser::find(selector).map(|dialog| dialog.unchecked_into::<HtmlDialogElement>().show_modal());
}

pub fn close() {
    browser::find("dialog[open]").inspect(|dialog| dialog.unchecked_ref::<HtmlDialogElement>().close());
}

fn text_area(selector: &str) -> Option<HtmlTextAreaElement> {
    browser::find(selector).map(JsCast::unchecked_into)
}

fn copy_record() {
    let Some(area) = text_area("#record-own") else { return };
    area.select();
    io::copy(&area.value(), |is_copied| {
        report(&if is_copied { Message::RecordCopied } else { Message::RecordSelected }.words())
    });
}
