//! Works the server-rendered dialogs and lists. As `<dialog>`s they trap focus and give it back by themselves.

use client::Input;
use client::command::{Command, Look, Question, Switch};
use client::cue::Dialog;
use leptos::prelude::document;
use protocol::settings::Settings;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDialogElement, HtmlSelectElement, HtmlTextAreaElement, MouseEvent};
use words::Words;
use words::table::Message;

use super::focus;
use super::inbox;
use crate::shell::{browser, io};

pub fn listen() {
    browser::listen(&document(), "click", |event: MouseEvent| {
        let name = browser::closest(&event, "[data-command]").and_then(|item| item.get_attribute("data-command"));
        match name.as_deref().unwrap_or_default() {
            "copy-record" => copy_record(),
            "open-record" => {
                text_area("#record-pasted").into_iter().for_each(|area| inbox::send(Input::Paste(area.value())))
            }
            name => menu_command(name)
                .into_iter()
                .for_each(|command| inbox::send(Input::MenuClick(command, event.detail().unsigned_abs()))),
        }
    });
    browser::listen(&document(), "change", |event: Event| {
        let Some(list) = browser::closest(&event, "select").map(JsCast::unchecked_into::<HtmlSelectElement>) else {
            return;
        };
        if let (Ok(setting), Ok(value)) = (list.name().parse(), list.value().parse()) {
            inbox::send(Input::Choose(setting, value));
        } else if let Ok(suits) = list.value().parse() {
            // It shows the game on the table, which may refuse to change.
            list.set_value(
                &browser::find(".bar [selected]").and_then(|shown| shown.get_attribute("value")).unwrap_or_default(),
            );
            inbox::command(Command::Switch(Switch::Suits(suits)));
            focus::to_cursor();
        }
    });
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
        _ => return None,
    })
}

pub fn open(dialog: Dialog) {
    show(match dialog {
        Dialog::Menu => "#menu",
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

/// Each setting is also a `data-` attribute of `<html>`, where the style sheets read it.
pub fn show_settings(settings: &Settings) {
    for (name, choice) in &settings.0 {
        _ = browser::root().set_attribute(&format!("data-set-{name}"), &choice.value);
        show_choice(&format!("#setting-{name}"), &choice.value);
    }
}

/// Once a player has chosen, a browser no longer follows the `selected` attribute.
pub fn show_suits(suits: u8) {
    show_choice(".bar select", &suits.to_string());
}

fn show_choice(selector: &str, value: &str) {
    browser::find(selector).inspect(|list| list.unchecked_ref::<HtmlSelectElement>().set_value(value));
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
