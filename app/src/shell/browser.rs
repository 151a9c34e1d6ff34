//! The browser calls that several parts of the shell share.

use client::Moment;
use js_sys::Date;
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, HtmlElement};

pub fn now() -> Moment {
    let (date, steady) = (Date::new_0(), window().performance().map_or(0, |clock| clock.now() as u64));
    Moment { date: date.get_time() as u64, steady, utc_offset: (date.get_timezone_offset() * -60_000.0) as i64 }
}

/// With storage or cookies out of order, a page would find the same reason again, and reload for ever.
pub fn reload_once() -> Result<(), JsValue> {
    let history = window().history()?;
    if history.state()?.is_null() {
        history.replace_state(&true.into(), "")?;
        window().location().reload()?;
    }
    Ok(())
}

pub fn randomness() -> [u8; 32] {
    let mut bytes = [0; 32];
    window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)).unwrap_throw();
    bytes
}

/// Whose page this is: the guest's, or an account's.
pub fn owner() -> String {
    root().get_attribute("data-owner").unwrap_or_else(|| client::storage::GUEST.to_owned())
}

/// Listens for as long as the page lives.
pub fn listen<E: JsCast>(target: &EventTarget, name: &str, handler: impl Fn(E) + 'static) {
    listen_boxed(target, name, Box::new(move |event| handler(event.unchecked_into())));
}

fn listen_boxed(target: &EventTarget, name: &str, handler: Box<dyn Fn(Event)>) {
    let handler = Closure::wrap(handler);
    target.add_event_listener_with_callback(name, handler.into_js_value().unchecked_ref()).unwrap_throw();
}

fn callback(task: impl FnOnce() + 'static) -> js_sys::Function {
    Closure::once_into_js(Box::new(task) as Box<dyn FnOnce()>).unchecked_into()
}

pub fn after(ms: u64, task: impl FnOnce() + 'static) {
    window().set_timeout_with_callback_and_timeout_and_arguments_0(&callback(task), ms as i32).unwrap_throw();
}

pub fn before_next_frame(task: impl FnOnce() + 'static) {
    window().request_animation_frame(&callback(task)).unwrap_throw();
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// The event's target or its nearest ancestor that matches.
pub fn closest(event: &Event, selector: &str) -> Option<HtmlElement> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn root() -> HtmlElement {
    document().document_element().unwrap_throw().unchecked_into()
}

/// Sets an attribute to "true", or removes it.
pub fn set_flag(element: &Element, name: &str, is_set: bool) {
    _ = if is_set { element.set_attribute(name, "true") } else { element.remove_attribute(name) };
}

/// An object of options for a browser call.
pub fn options<T: JsCast>(json: &str) -> T {
    js_sys::JSON::parse(json).unwrap_throw().unchecked_into()
}

/// A time in the player's own language and time zone.
pub fn date(ms: u64) -> String {
    let style: JsValue = options(r#"{"dateStyle":"medium","timeStyle":"short"}"#);
    Date::new(&(ms as f64).into()).to_locale_string(&locale(), &style).into()
}

/// The page's language, in the player's own regional form.
pub fn locale() -> String {
    root().get_attribute("data-locale").unwrap_or_default()
}
