//! The client's operations on localStorage. `js/boot.js` reads its keys too.

use client::io::storage::{Found, GUEST, Operation, Outcome};
use js_sys::Object;
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::Storage;

const ALL_OWNERS: &str = "spider.v1.";
const OWNER_KEY: &str = "spider.owner";

/// What begins each of an owner's keys, and the name of their database.
pub fn prefix(owner: &str) -> String {
    format!("{ALL_OWNERS}{owner}.")
}

/// The accounts that have anything here.
pub fn accounts() -> Vec<String> {
    let mut accounts = Vec::new();
    for key in storage().map(|storage| keys(&storage, ALL_OWNERS)).unwrap_or_default() {
        let owner = key.split_once('.').map(|(owner, _)| owner.to_owned());
        accounts.extend(owner.filter(|owner| owner != GUEST && !accounts.contains(owner)));
    }
    accounts
}

/// Whether another tab has signed this account out.
pub fn has_signed_out(owner: &str) -> bool {
    let present = storage().and_then(|storage| storage.get_item(OWNER_KEY));
    owner != GUEST && present.is_ok_and(|present| present.is_some_and(|present| present != owner))
}

pub fn perform(owner: &str, operation: Operation) -> Result<Outcome, JsValue> {
    let (storage, prefix) = (storage()?, prefix(owner));
    let whole = |key: &str| format!("{prefix}{key}");
    let wanted = match operation {
        Operation::Read(keys) => keys,
        Operation::List(range, _) => keys(&storage, &prefix).into_iter().filter(|key| range.contains(key)).collect(),
        Operation::Clear(range) => {
            keys(&storage, &prefix)
                .iter()
                .filter(|&key| range.contains(key))
                .try_for_each(|key| storage.remove_item(&whole(key)))?;
            Vec::new()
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
    for key in wanted {
        found.texts.extend(storage.get_item(&whole(&key))?.map(|text| (key, text)));
    }
    Ok(Outcome::Done(found))
}

/// Those that start with `prefix`, without it.
fn keys(storage: &Storage, prefix: &str) -> Vec<String> {
    Object::keys(storage)
        .into_iter()
        .filter_map(|key| Some(key.as_string()?.strip_prefix(prefix)?.to_owned()))
        .collect()
}

fn storage() -> Result<Storage, JsValue> {
    window().local_storage()?.ok_or(JsValue::NULL)
}
