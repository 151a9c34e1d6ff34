//! What the table says: on the felt, in the warning bar, and to screen readers.

use client::scene::{self, Button, Scene};
use leptos::prelude::*;
use words::table::Message;
use words::{Words, speech};

use super::attribute::{classes, said};
use super::button::plain;
use crate::markup::markup;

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

    pub fn offers(&self) -> Vec<Button> {
        let offers = self.notice.iter().flat_map(|notice| &notice.offers);
        offers.map(|&(label, command)| Button { command, label, is_enabled: true }).collect()
    }
}

pub fn notice(whole @ Notice { notice, running_figure, is_echo }: &Notice) -> impl IntoView + use<> {
    let words = notice.as_ref().map(|notice| announced(notice.message.words(), *is_echo));
    let offers: Vec<_> = whole.offers().into_iter().enumerate().map(plain).collect();
    view! {
        <div class=classes("notice", &[("shown", notice.is_some())])>
            <span role="status" inner_html=words.unwrap_or_default()></span>
            <span inner_html=running_figure.clone().map(said).unwrap_or_default()></span>
            {offers}
        </div>
    }
}

pub fn warning_of(scene: &Scene) -> String {
    scene.warning.as_ref().map(Words::words).or(scene.keeping.warning.as_ref().map(Words::words)).unwrap_or_default()
}

pub fn warning(words: &str) -> impl IntoView + use<> {
    view! { <p class=classes("warning", &[("shown", !words.is_empty())]) role="alert" inner_html=markup(words)></p> }
}

pub fn speech((speech, is_echo): &(Vec<speech::Message>, bool)) -> impl IntoView + use<> {
    view! { <p class="spoken" role="status" inner_html=announced(speech.words(), *is_echo)></p> }
}

/// A live region is silent if its text doesn't change, so words that come again end in a space.
fn announced(words: String, is_echo: bool) -> String {
    markup(&if is_echo { words + "\u{a0}" } else { words })
}
