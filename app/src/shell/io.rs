//! The browser calls that answer later. `js/io.js` makes them, in a fraction of the bytes that async Rust would take.

use client::Response;
use client::storage::{Change, Found, Operation, Outcome};
use js_sys::{Array, Function};
use protocol::worker::{Answer, Question};
use wasm_bindgen::prelude::*;

use super::near;

#[wasm_bindgen(raw_module = "./io.js")]
extern "C" {
    #[wasm_bindgen(js_name = listFar)]
    fn list_far(database: &str, start: &str, done: JsValue);
    #[wasm_bindgen(js_name = readFar)]
    fn read_far(database: &str, keys: Array, done: JsValue);
    #[wasm_bindgen(js_name = writeFar)]
    fn write_far(database: &str, changes: Array, done: JsValue);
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

/// The far shelf: one IndexedDB database for each owner.
pub fn far(owner: &str, operation: Operation, done: impl FnOnce(Outcome) + 'static) {
    let (database, done) = (near::prefix(owner) + "archive", once(|outcome| done(stored(outcome))));
    let change = |Change { key, was, text }| Array::of3(&key.into(), &was.into(), &text.into());
    match operation {
        Operation::List(start) => list_far(&database, start, done),
        Operation::Read(keys) => read_far(&database, keys.into_iter().map(JsValue::from).collect(), done),
        Operation::Write(changes) => write_far(&database, changes.into_iter().map(change).collect(), done),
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

fn stored(outcome: JsValue) -> Outcome {
    let entry = |entry: JsValue| {
        let entry: Array = entry.unchecked_into();
        entry.get(0).as_string().zip(entry.get(1).as_string())
    };
    match outcome.dyn_into::<Array>() {
        Ok(found) => Outcome::Done(Found(found.into_iter().filter_map(entry).collect())),
        Err(other) if other.is_null() => Outcome::Failed,
        Err(_) => Outcome::Stale,
    }
}
