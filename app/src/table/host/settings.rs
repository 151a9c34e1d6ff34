//! Keeps the settings' form, and the attributes that the style sheets read, in step with what is saved.

use client::Input;
use leptos::prelude::document;
use protocol::settings::{LANGUAGE, Settings, Value};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

use super::inbox;
use crate::shell::browser;

pub fn listen() {
    browser::listen(&document(), "change", |event: Event| {
        let Some(field) = browser::closest(&event, ".settings [name]") else { return };
        // The list of languages is a `select`, which has a name and a value as an input does.
        let field: HtmlInputElement = field.unchecked_into();
        if field.name() == LANGUAGE {
            return inbox::send(Input::ChooseLanguage(field.value()));
        }
        // Only a switch changes by being cleared.
        let value = if field.checked() { field.value().parse() } else { Ok(Value::Off) };
        if let (Ok(setting), Ok(value)) = (field.name().parse(), value) {
            inbox::send(Input::Choose(setting, value));
        }
    });
}

pub fn show(settings: &Settings) {
    for (name, choice) in &settings.0 {
        _ = browser::root().set_attribute(&format!("data-set-{name}"), &choice.value);
        if let Some(list) = browser::find(".settings select").filter(|_| name == LANGUAGE) {
            list.unchecked_into::<HtmlInputElement>().set_value(&choice.value);
        }
        let selector = format!(".settings [name='{name}']:is([value='{}'], [type='checkbox'])", choice.value);
        if let Some(field) = browser::find(&selector).map(JsCast::unchecked_into::<HtmlInputElement>) {
            field.set_checked(field.value() == choice.value);
        }
    }
}
