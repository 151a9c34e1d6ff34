//! The near shelf: localStorage. `js/boot.js` reads its keys too.

use client::storage::{Found, GUEST, Operation, Outcome};
use js_sys::Object;
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::Storage;

const OWNER_KEY: &str = "spider.owner";

/// What begins each of an owner's keys, and the name of their database.
pub fn prefix(owner: &str) -> String {
    format!("spider.v1.{owner}.")
}

/// Whether another tab has signed this account out.
pub fn has_signed_out(owner: &str) -> bool {
    let present = storage().and_then(|storage| storage.get_item(OWNER_KEY));
    owner != GUEST && present.is_ok_and(|present| present.is_some_and(|present| present != owner))
}

pub fn perform(owner: &str, operation: Operation) -> Result<Outcome, JsValue> {
    let (storage, prefix) = (storage()?, prefix(owner));
    let whole = |key: &str| format!("{prefix}{key}");
    let keys = match operation {
        Operation::Read(keys) => keys,
        Operation::List(start) => {
            let all = Object::keys(&storage).into_iter().filter_map(|key| key.as_string());
            all.filter_map(|key| Some(key.strip_prefix(&prefix).filter(|key| key.starts_with(start))?.to_owned()))
                .collect()
        }
        Operation::Write(changes) => {
            for change in &changes {
                if storage.get_item(&whole(&change.key))? != change.was {
                    return Ok(Outcome::Stale);
                }
            }
            for change in changes.iter().filter(|change| change.text != change.was) {
                match &change.text {
                    Some(text) => storage.set_item(&whole(&change.key), text)?,
                    None => storage.remove_item(&whole(&change.key))?,
                }
            }
            Vec::new()
        }
    };
    let mut found = Found::default();
    for key in keys {
        found.0.extend(storage.get_item(&whole(&key))?.map(|text| (key, text)));
    }
    Ok(Outcome::Done(found))
}

fn storage() -> Result<Storage, JsValue> {
    window().local_storage()?.ok_or(JsValue::NULL)
}
