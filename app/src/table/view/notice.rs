//! What the table says: on the felt, in the warning bar, and to screen readers.

use client::scene::{self, Button, Scene};
use leptos::prelude::*;
use words::table::Message;
use words::{Words, speech};

use super::attribute::classes;
use super::button::plain;

#[derive(PartialEq)]
pub struct Notice {
    notice: Option<scene::Notice>,
    running_figure: Option<Message>,
    is_echo: bool,
}

impl Notice {
    pub fn of(scene: &Scene) -> Self {
        Self { notice: scene.notice.clone(), running_figure: scene.running_figure.clone(), is_echo: scene.echoes.0 }
    }

    pub fn offer(&self) -> Option<Button> {
        self.notice.as_ref()?.offer.map(|(label, command)| Button { command, label, is_enabled: true })
    }
}

pub fn notice(whole @ Notice { notice, running_figure, is_echo }: &Notice) -> impl IntoView + use<> {
    let words = notice.as_ref().map(|notice| announced(notice.message.words(), *is_echo));
    let offer: Vec<_> = whole.offer().into_iter().enumerate().map(plain).collect();
    view! {
        <div class=classes("notice", &[("shown", notice.is_some())])>
            <span role="status">{words.unwrap_or_default()}</span>
            <span>{running_figure.as_ref().map(Words::words).unwrap_or_default()}</span>
            {offer}
        </div>
    }
}

pub fn warning_of(scene: &Scene) -> String {
    scene.warning.as_ref().map(Words::words).or(scene.keeping.warning.as_ref().map(Words::words)).unwrap_or_default()
}

pub fn warning(words: &str) -> impl IntoView + use<> {
    view! { <p class=classes("warning", &[("shown", !words.is_empty())]) role="alert">{words.to_owned()}</p> }
}

pub fn speech((speech, is_echo): &(Vec<speech::Message>, bool)) -> impl IntoView + use<> {
    view! { <p class="spoken" role="status">{announced(speech.words(), *is_echo)}</p> }
}

/// A live region is silent if its text doesn't change, so words that come again end in a space.
fn announced(words: String, is_echo: bool) -> String {
    if is_echo { words + "\u{a0}" } else { words }
}
