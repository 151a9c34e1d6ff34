//! The browser calls that several parts of the shell share.

use client::Moment;
use futures_util::FutureExt;
use js_sys::{Date, Promise};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, Event, HtmlElement};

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
    root().get_attribute("data-owner").unwrap_or_else(|| client::io::storage::GUEST.to_owned())
}

/// Whether the browser has promised to keep what is stored.
pub async fn is_persistent() -> bool {
    // A plain-HTTP site has no storage manager, which makes this an error.
    let Ok(answer) = window().navigator().storage().persisted() else { return false };
    JsFuture::from(answer).await.is_ok_and(|answer| answer.is_truthy())
}

/// Apple's WebKit deletes a site's storage after a week away, unless it is installed or has been promised otherwise.
pub async fn may_evict() -> bool {
    let agent = window().navigator().user_agent().unwrap_or_default();
    let is_webkit = agent.contains("AppleWebKit") && !agent.contains("Chrom");
    is_webkit && !matches_media("(display-mode: standalone)") && !is_persistent().await
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).is_ok_and(|found| found.is_some_and(|found| found.matches()))
}

/// The wait begins at the call.
pub fn sleep(ms: u64) -> impl Future<Output = ()> {
    let set_timer = &mut |wake, _| _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&wake, ms as i32);
    JsFuture::from(Promise::new(set_timer)).map(drop)
}

/// Says whether the text reached the clipboard, which a plain-HTTP site doesn't have.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// The address of one of this release's files.
pub fn asset(name: &str) -> String {
    format!("{}/{name}", root().get_attribute("data-assets").unwrap_or_default())
}

/// Makes the browser apply styles now, so that the next change is a transition from here.
pub fn apply_styles() {
    root().offset_width();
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

/// From the page's address.
pub fn parameter(name: &str) -> Option<String> {
    web_sys::UrlSearchParams::new_with_str(&window().location().search().ok()?).ok()?.get(name)
}
