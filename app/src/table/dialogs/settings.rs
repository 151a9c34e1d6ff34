//! The settings as a form. Each choice is saved as it is made.

use client::Input;
use leptos::prelude::*;
use protocol::settings::Setting::{self, *};
use protocol::settings::{LANGUAGE, Value};
use words::{Language, Words, tr};

use crate::table::card::SampleCards;
use crate::table::state::use_table;

#[component]
pub fn SettingsForm() -> impl IntoView {
    let group = |heading: String, settings: &[Setting]| {
        view! { <h3>{heading}</h3> {settings.iter().map(|&setting| view! { <SettingField setting /> }).collect_view()} }
    };
    view! {
        <form class="settings">
            <LanguageField />
            {group(tr!(MenusLook), &[Cards, Back, Felt, Theme])}
            {group(tr!(MenusMotionAndSound), &[Speed, Effects, Sound])}
            {group(tr!(MenusPlay), &[Tap, Deals, Dim, DoubleTap, LeftHanded, Clock, Letters])}
            {group(tr!(MenusCoaching), &[Tips, Unseen, Chance])}
            <small>{tr!(MenusAboutCoaching)}</small>
            <div class="for-guests for-evictable">{group(tr!(StatsKeeping), &[SpareCopy])}</div>
        </form>
    }
}

/// `js/boot.js` loads the page again when one is chosen, unless that might lose a game.
#[component]
fn LanguageField() -> impl IntoView {
    let table = use_table();
    let chosen = table.select(|scene| scene.settings.0.get(LANGUAGE).map(|choice| choice.value.clone()));
    let option = |language: Language| {
        let is_chosen = move || chosen.read().as_deref() == Some(language.tag());
        view! { <option value=language.tag() lang=language.tag() prop:selected=is_chosen>{language.name()}</option> }
    };
    view! {
        <label class="switch">
            {tr!(MenusLanguage)}
            <select name=LANGUAGE on:change=move |event| table.send(Input::ChooseLanguage(event_target_value(&event)))>
                <option value="auto">{tr!(MenusAutomatic)}</option>
                {Language::all().map(option).collect_view()}
            </select>
        </label>
        <small class="language-later" hidden>{tr!(MenusLanguageLater)}</small>
    }
}

#[component]
pub fn SettingField(setting: Setting) -> impl IntoView {
    let (table, name) = (use_table(), <&str>::from(setting));
    let chosen = table.select(move |scene| scene.settings.get(setting));
    let choose = move |value| table.send(Input::Choose(setting, value));
    if setting.values().len() == 2 && setting.values().contains(&Value::On) {
        let toggle = move |event| choose(if event_target_checked(&event) { Value::On } else { Value::Off });
        return view! {
            <label class="switch">
                {setting.words()}
                <input type="checkbox" role="switch" name=name prop:checked=move || chosen.get() == Value::On on:change=toggle />
            </label>
        }
        .into_any();
    }
    let choice = |&value: &Value| {
        view! {
            <label>
                <input type="radio" name=name prop:checked=move || chosen.get() == value on:change=move |_| choose(value) />
                {picture(setting).map(|picture| picture.attr(format!("data-set-{name}"), <&str>::from(value)))}
                {value.words()}
            </label>
        }
    };
    let choices = setting.values().iter().map(choice).collect_view();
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
    Some(view! { <span class=class><SampleCards cards /></span> })
}
