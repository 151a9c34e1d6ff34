//! The client's operations on IndexedDB. `js/indexed-db.js` makes each one transaction.

use client::io::storage::{Change, Found, Operation, Outcome};
use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::local_storage;

#[wasm_bindgen(raw_module = "./indexed-db.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn list(database: &str, from: &str, until: &str, most: usize) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    async fn read(database: &str, keys: Array) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    async fn write(database: &str, changes: Array) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    async fn clear(database: &str, from: &str, until: &str) -> Result<JsValue, JsValue>;
}

/// Each owner has a database of their own.
pub async fn perform(owner: &str, operation: Operation) -> Result<Outcome, JsValue> {
    let most = if let Operation::List(_, most) = operation { most } else { usize::MAX };
    let database = local_storage::prefix(owner) + "archive";
    let change = |Change { key, was, text }| Array::of3(&key.into(), &was.into(), &text.into());
    let found = match operation {
        Operation::List(keys, most) => list(&database, &keys.start, &keys.end, most).await,
        Operation::Read(keys) => read(&database, keys.into_iter().map(JsValue::from).collect()).await,
        Operation::Write(changes) => write(&database, changes.into_iter().map(change).collect()).await,
        Operation::Clear(keys) => clear(&database, &keys.start, &keys.end).await,
    };
    let Ok(found) = found?.dyn_into::<Array>() else { return Ok(Outcome::Stale) };
    let entry = |entry: Array| entry.get(0).as_string().zip(entry.get(1).as_string());
    let mut outcome = Found { has_more: found.length() as usize == most, ..Found::default() };
    outcome.texts.extend(found.into_iter().map(JsCast::unchecked_into).filter_map(entry));
    Ok(Outcome::Done(outcome))
}
