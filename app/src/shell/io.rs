//! The browser calls that answer later. `js/io.js` makes them, in a fraction of the bytes that async Rust would take.

use client::Response;
use client::storage::{Change, Found, Operation, Outcome};
use js_sys::{Array, Function};
use protocol::worker::{Answer, Question};
use wasm_bindgen::prelude::*;

use super::local_storage;

#[wasm_bindgen(raw_module = "./io.js")]
extern "C" {
    #[wasm_bindgen(js_name = listKeys)]
    fn list_keys(database: &str, from: &str, until: &str, most: usize, done: JsValue);
    #[wasm_bindgen(js_name = readKeys)]
    fn read_keys(database: &str, keys: Array, done: JsValue);
    #[wasm_bindgen(js_name = writeKeys)]
    fn write_keys(database: &str, changes: Array, done: JsValue);
    #[wasm_bindgen(js_name = clearKeys)]
    fn clear_keys(database: &str, from: &str, until: &str, done: JsValue);
    #[wasm_bindgen(js_name = post)]
    fn post_json(path: &str, body: &str, done: JsValue);
    #[wasm_bindgen(js_name = think)]
    fn ask_worker(question: &str, done: JsValue) -> Function;
    #[wasm_bindgen(js_name = copy)]
    fn copy_text(text: &str, done: JsValue);
    #[wasm_bindgen(js_name = nextTask)]
    fn queue_task(task: JsValue);
    /// Plays one of the sounds in `js/sound.js`.
    pub fn sound(name: &str);
}

/// Each owner has a database of their own.
pub fn indexed_db(owner: &str, operation: Operation, done: impl FnOnce(Outcome) + 'static) {
    let most = if let Operation::List(_, most) = operation { most } else { usize::MAX };
    let (database, done) = (local_storage::prefix(owner) + "archive", once(move |outcome| done(stored(outcome, most))));
    let change = |Change { key, was, text }| Array::of3(&key.into(), &was.into(), &text.into());
    match operation {
        Operation::List(keys, most) => list_keys(&database, &keys.start, &keys.end, most, done),
        Operation::Read(keys) => read_keys(&database, keys.into_iter().map(JsValue::from).collect(), done),
        Operation::Write(changes) => write_keys(&database, changes.into_iter().map(change).collect(), done),
        Operation::Clear(keys) => clear_keys(&database, &keys.start, &keys.end, done),
    }
}

/// Nothing if the server can't be reached.
pub fn post(path: &str, json: &str, done: impl FnOnce(Option<Response>) + 'static) {
    let response =
        |reply: Array| Some(Response { status: reply.get(0).as_f64()? as u16, body: reply.get(1).as_string()? });
    post_json(path, json, once(move |reply| done(reply.dyn_into().ok().and_then(response))));
}

/// Nothing if a worker couldn't be loaded, or ran out of memory. Calling the result stops it, with no answer.
pub fn think(question: &Question, done: impl FnOnce(Option<Answer>) + 'static) -> Function {
    let question = serde_json::to_string(question).unwrap_throw();
    ask_worker(&question, once(|answer| done(answer.as_string().and_then(|answer| serde_json::from_str(&answer).ok()))))
}

/// Says whether the text reached the clipboard.
pub fn copy(text: &str, done: impl FnOnce(bool) + 'static) {
    copy_text(text, once(|is_copied| done(is_copied.is_truthy())));
}

/// Lets the browser have a turn first. Unlike a timer, this needs no clock to run.
pub fn next_task(task: impl FnOnce() + 'static) {
    queue_task(once(|_| task()));
}

fn once(done: impl FnOnce(JsValue) + 'static) -> JsValue {
    Closure::once_into_js(Box::new(done) as Box<dyn FnOnce(JsValue)>)
}

fn stored(outcome: JsValue, most: usize) -> Outcome {
    let entry = |entry: JsValue| {
        let entry: Array = entry.unchecked_into();
        entry.get(0).as_string().zip(entry.get(1).as_string())
    };
    match outcome.dyn_into::<Array>() {
        Ok(found) => {
            let has_more = found.length() as usize == most;
            Outcome::Done(Found { texts: found.into_iter().filter_map(entry).collect(), has_more })
        }
        Err(other) if other.is_null() => Outcome::Failed,
        Err(_) => Outcome::Stale,
    }
}
