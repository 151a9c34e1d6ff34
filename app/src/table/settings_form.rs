//! The settings as a form, with its defaults chosen. `host/settings.rs` keeps it in step with what is saved.

use leptos::prelude::*;
use protocol::settings::Setting::{self, *};
use protocol::settings::{LANGUAGE, Value};
use words::menus::Message;
use words::{Language, Words, say};

use super::games_sheet::sample_card;

const GROUPS: [(Message, &[Setting]); 4] = [
    (Message::Look, &[Cards, Back, Felt, Theme]),
    (Message::MotionAndSound, &[Speed, Effects, Sound]),
    (Message::Play, &[Tap, Deals, Dim, DoubleTap, LeftHanded, Clock, Letters]),
    (Message::Coaching, &[Unseen, Chance]),
];

#[component]
pub fn SettingsForm() -> impl IntoView {
    let group = |(heading, settings): (Message, &[Setting])| {
        view! { <h3>{heading.words()}</h3> {settings.iter().map(field).collect_view()} }
    };
    view! { <form class="settings" autocomplete="off">{languages()} {GROUPS.map(group)} <small>{Message::AboutCoaching.words()}</small></form> }
}

/// Each is named in itself. `js/boot.js` loads the page again when one is chosen, unless that might lose a game.
fn languages() -> impl IntoView {
    let option = |language: Language| {
        view! { <option value=language.tag() lang=language.tag()>{language.speak(|| say!(LanguageName).words())}</option> }
    };
    view! {
        <label class="switch">
            {Message::Language.words()}
            <select name=LANGUAGE><option value="auto">{Message::Automatic.words()}</option> {Language::all().map(option).collect_view()}</select>
        </label>
        <small class="language-later" hidden>{Message::LanguageLater.words()}</small>
    }
}

/// The settings that go with choosing a game.
pub fn for_new_games() -> impl IntoView {
    view! { <form class="settings" autocomplete="off">{[Grade, NoUndo].each_ref().map(field)} <small>{Message::AboutNewGames.words()}</small></form> }
}

fn field(&setting: &Setting) -> AnyView {
    if setting.values().len() == 2 && setting.values().contains(&Value::On) {
        switch(setting)
    } else {
        choices(setting)
    }
}

fn switch(setting: Setting) -> AnyView {
    let (name, on): (&str, &str) = (setting.into(), Value::On.into());
    view! {
        <label class="switch">
            {setting.words()}
            <input type="checkbox" role="switch" name=name value=on checked=setting.values()[0] == Value::On />
        </label>
    }
    .into_any()
}

fn choices(setting: Setting) -> AnyView {
    let choice = |(index, &value): (usize, &Value)| {
        let (name, stored): (&str, &str) = (setting.into(), value.into());
        view! {
            <label>
                <input type="radio" name=name value=stored checked=index == 0 />
                {picture(setting).map(|picture| picture.attr(format!("data-set-{name}"), stored))}
                {value.words()}
            </label>
        }
    };
    let choices = setting.values().iter().enumerate().map(choice).collect_view();
    view! { <fieldset><legend>{setting.words()}</legend> <div class="options">{choices}</div></fieldset> }.into_any()
}

/// It is given the attribute that its choice would put on the page, so the same rules style both.
fn picture(setting: Setting) -> Option<impl IntoView> {
    let (class, cards) = match setting {
        Cards => ("hand", &["9S", "8H", "7C"][..]),
        Back => ("back-sample", &[][..]),
        Felt => ("felt-sample", &[][..]),
        Theme => ("theme-sample", &[][..]),
        _ => return None,
    };
    Some(view! { <span class=class>{cards.iter().map(|card| sample_card(card)).collect_view()}</span> })
}
