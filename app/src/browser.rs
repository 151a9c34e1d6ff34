//! The browser calls that several features share. None may run on the server.

use std::pin::Pin;

use js_sys::Date;
use leptos::prelude::{document, untrack, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, Event, EventTarget, HtmlElement, RequestInit, Response};

const REQUEST_TIMEOUT_MS: u32 = 20_000;
/// Browsers refuse a larger request that is to outlive its page.
const KEEPALIVE_BYTES: usize = 60_000;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

/// Milliseconds on a clock that nobody can set back.
pub fn steady_now() -> u64 {
    window().performance().map_or(0, |performance| performance.now() as u64)
}

pub fn random() -> u64 {
    let mut bytes = [0; 8];
    window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)).unwrap_throw();
    u64::from_le_bytes(bytes)
}

/// Listens for as long as the page lives.
pub fn listen<E: JsCast>(target: &EventTarget, name: &str, handler: impl Fn(E) + 'static) {
    listen_boxed(target, name, Box::new(move |event| untrack(|| handler(event.unchecked_into()))));
}

fn listen_boxed(target: &EventTarget, name: &str, handler: Box<dyn Fn(Event)>) {
    let handler = Closure::wrap(handler);
    target.add_event_listener_with_callback(name, handler.into_js_value().unchecked_ref()).unwrap_throw();
}

pub fn after(ms: u32, task: impl FnOnce() + 'static) {
    let task = Closure::once_into_js(Box::new(task) as Box<dyn FnOnce()>);
    window().set_timeout_with_callback_and_timeout_and_arguments_0(task.unchecked_ref(), ms as i32).unwrap_throw();
}

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(Box::pin(task) as Pin<Box<dyn Future<Output = ()>>>);
}

/// Runs `task` once the signals that have just changed are in the page.
pub fn after_drawing(task: impl FnOnce() + 'static) {
    spawn(async {
        drawn().await;
        task();
    });
}

/// One turn for the effects that read a signal, one for those that they set off, and one to be after both.
pub async fn drawn() {
    for _ in 0..3 {
        leptos::task::tick().await;
    }
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// The event's target or its nearest ancestor that matches.
pub fn closest(event: &Event, selector: &str) -> Option<HtmlElement> {
    event.target()?.dyn_into::<web_sys::Element>().ok()?.closest(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn root() -> HtmlElement {
    find("html").unwrap_throw()
}

/// Posts JSON and gives the status and the reply, or nothing if the server can't be reached.
pub async fn post(path: &str, json: &str) -> Option<(u16, String)> {
    let request = RequestInit::new();
    request.set_method("POST");
    request.set_body(&json.into());
    request.set_signal(Some(&AbortSignal::timeout_with_u32(REQUEST_TIMEOUT_MS)));
    request.set_headers(&js_sys::JSON::parse(r#"{"Content-Type":"application/json"}"#).ok()?);
    js_sys::Reflect::set(&request, &"keepalive".into(), &(json.len() < KEEPALIVE_BYTES).into()).ok()?;
    let response: Response = JsFuture::from(window().fetch_with_str_and_init(path, &request)).await.ok()?.into();
    Some((response.status(), JsFuture::from(response.text().ok()?).await.ok()?.as_string()?))
}

/// Whether the text reached the clipboard, which plain-HTTP sites don't have.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// A time in the player's own language and time zone.
pub fn date(ms: u64) -> String {
    let style = js_sys::JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_throw();
    Date::new(&(ms as f64).into()).to_locale_string("default", &style).into()
}
