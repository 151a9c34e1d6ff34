//! Wording a phrase in the browser, where `app/js/words.js` does it with the page's catalogue.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::Words;

#[wasm_bindgen]
extern "C" {
    fn say(phrase: &JsValue) -> String;
}

/// A number, plain text, or an array of an entry's number and its arguments.
#[derive(Clone)]
pub struct Phrase(JsValue);

impl Phrase {
    pub(crate) fn number(number: f64) -> Self {
        Self(number.into())
    }

    pub(crate) fn text(text: &str) -> Self {
        Self(text.into())
    }

    pub(crate) fn message(entry: u16, arguments: &[&dyn Words]) -> Self {
        let message = Array::new();
        message.push(&entry.into());
        for argument in arguments {
            message.push(&argument.phrase().0);
        }
        Self(message.into())
    }

    pub(crate) fn worded(&self) -> String {
        say(&self.0)
    }
}
