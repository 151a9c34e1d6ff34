//! Works the server-rendered dialogs. As `<dialog>`s they trap focus and give it back by themselves.

use engine::{Game, Origin, Summary};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDialogElement, HtmlTextAreaElement};

use super::command::Command;
use super::games::{fresh_attempt, time_limit};
use super::state::Table;
use crate::{address, browser, words};

pub fn open(id: &str) {
    close();
    if let Some(dialog) = document().get_element_by_id(id) {
        _ = dialog.unchecked_into::<HtmlDialogElement>().show_modal();
    }
}

pub fn close() {
    if let Some(dialog) = browser::find("dialog[open]") {
        dialog.unchecked_into::<HtmlDialogElement>().close();
    }
}

pub fn listen(table: Table) {
    browser::listen(&document(), "click", move |event: Event| {
        let button = browser::closest(&event, "[data-command]");
        if let Some(command) = button.and_then(|button| Command::named(&button.get_attribute("data-command")?)) {
            if browser::closest(&event, "#record").is_none() {
                close();
            }
            table.run(command);
        }
    });
}

pub fn toggle_fullscreen() {
    match document().fullscreen_element() {
        Some(_) => document().exit_fullscreen(),
        None => _ = browser::root().request_fullscreen(),
    }
}

fn text_area(id: &str) -> Option<HtmlTextAreaElement> {
    document().get_element_by_id(id).map(JsCast::unchecked_into)
}

fn report(text: &str) {
    if let Some(line) = browser::find("#record-report") {
        line.set_text_content(Some(text));
    }
}

impl Table {
    pub fn share(self) {
        let Some(deal) = self.own().map(|own| own.game.deal().clone()) else { return };
        let Some(seed) = deal.seed() else {
            return self.tell("A pasted layout has no link. Copy its record instead.");
        };
        let link = window().location().origin().unwrap_or_default() + &address::link(deal.variant(), seed);
        browser::spawn(async move {
            let is_copied = browser::copy(&link).await;
            self.tell(if is_copied { "Link copied.".to_owned() } else { format!("Copy this page's address: {link}") });
        });
    }

    pub fn show_record(self) {
        if let Some((area, own)) = text_area("record-own").zip(self.own()) {
            area.set_value(&own.game.to_record());
        }
        report("");
        open("record");
    }

    pub fn copy_record(self) {
        let Some(area) = text_area("record-own") else { return };
        area.select();
        browser::spawn(async move {
            report(if browser::copy(&area.value()).await {
                "Record copied."
            } else {
                "The record is selected: copy it."
            });
        });
    }

    pub fn open_record(self) {
        let Some(area) = text_area("record-pasted") else { return };
        let game = match Game::from_record(&area.value()) {
            Ok(game) => game,
            Err(cause) => return report(&words::sentence(cause)),
        };
        let limit = time_limit(game.deal()).max(game.seconds_left());
        let mut attempt = fresh_attempt(game.deal().clone(), limit, Origin::Pasted);
        if let Err(cause) = attempt.record(&game, browser::now()) {
            return report(&words::sentence(cause));
        }
        area.set_value("");
        close();
        self.stop_running_clock();
        let before = self.own().map(|own| own.attempt.summary());
        self.put_on_table(attempt);
        self.save();
        let text = "Record opened. It won't count in your statistics.";
        if let Some(before) = before.filter(Summary::is_in_progress) {
            self.offer_return(before.id, format!("{text} Your own game is set aside."));
        } else {
            self.tell(text);
        }
    }
}
