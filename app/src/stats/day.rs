use js_sys::Date;
use wasm_bindgen::JsValue;

use crate::shell::browser;

/// The day of a moment, in the player's own language and time zone.
pub fn day(ms: u64) -> String {
    let style: JsValue = browser::options(r#"{"dateStyle":"medium"}"#);
    Date::new(&(ms as f64).into()).to_locale_date_string(&browser::locale(), &style).into()
}
