//! The far shelf: one IndexedDB database for each owner.

use client::storage::{Change, Found, Operation, Outcome};
use js_sys::{Array, Function, Promise};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransaction};

use super::{browser, near};

const STORE: &str = "games";
/// Safari has been known never to answer.
const OPENING_MS: i32 = 5000;

#[wasm_bindgen]
extern "C" {
    /// An `IdbDatabase`, with the options that web-sys doesn't offer yet.
    type Database;

    #[wasm_bindgen(method, catch)]
    fn transaction(this: &Database, store: &str, mode: &str, options: &JsValue) -> Result<IdbTransaction, JsValue>;
}

pub async fn perform(owner: &str, operation: Operation) -> Result<Outcome, JsValue> {
    let database = open(&(near::prefix(owner) + "archive")).await?;
    let mode = if matches!(operation, Operation::Write(_)) { "readwrite" } else { "readonly" };
    let transaction =
        database.unchecked_ref::<Database>().transaction(STORE, mode, &browser::options(r#"{"durability":"strict"}"#));
    // It closes once the transaction is over. An open connection would hold up the deletion at signing out.
    database.close();
    let store = transaction?.object_store(STORE)?;
    let (keys, texts) = match operation {
        Operation::Write(changes) => return write(&store, &changes).await,
        Operation::Read(keys) => {
            let texts = read(&store, keys.iter()).await?;
            (keys, texts)
        }
        Operation::List(start) => {
            let range = IdbKeyRange::bound(&start.into(), &format!("{start}\u{ffff}").into())?;
            let (keys, texts) = (store.get_all_keys_with_key(&range)?, store.get_all_with_key(&range)?);
            finished(&texts).await?;
            let strings = |list: IdbRequest| {
                list.result().map(|list| Array::from(&list).into_iter().map(|each| each.as_string()))
            };
            (strings(keys)?.map(Option::unwrap_or_default).collect(), strings(texts)?.collect())
        }
    };
    Ok(Outcome::Done(Found(keys.into_iter().zip(texts).filter_map(|(key, text)| Some((key, text?))).collect())))
}

async fn open(name: &str) -> Result<IdbDatabase, JsValue> {
    let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(name, 1)?;
    let upgrading = request.clone();
    let create = move || _ = upgrading.result().and_then(|new| IdbDatabase::from(new).create_object_store(STORE));
    request.set_onupgradeneeded(Some(&browser::callback(create)));
    settled(|succeed, fail| {
        request.set_onsuccess(Some(&succeed));
        request.set_onerror(Some(&fail));
        _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&fail, OPENING_MS);
    })
    .await
    .inspect_err(|_| {
        // It may open after all, and would then hold up the deletion at signing out.
        let late = request.clone();
        request.set_onsuccess(Some(&browser::callback(move || {
            _ = late.result().map(|open| IdbDatabase::from(open).close())
        })));
    })?;
    Ok(request.result()?.into())
}

async fn read(store: &IdbObjectStore, keys: impl Iterator<Item = &String>) -> Result<Vec<Option<String>>, JsValue> {
    let requests = keys.map(|key| store.get(&key.into())).collect::<Result<Vec<_>, _>>()?;
    // Requests are answered in order.
    if let Some(last) = requests.last() {
        finished(last).await?;
    }
    requests.iter().map(|request| Ok(request.result()?.as_string())).collect()
}

async fn write(store: &IdbObjectStore, changes: &[Change]) -> Result<Outcome, JsValue> {
    let stored = read(store, changes.iter().map(|change| &change.key)).await?;
    if stored.iter().zip(changes).any(|(stored, change)| *stored != change.was) {
        return Ok(Outcome::Stale);
    }
    let transaction = store.transaction();
    for Change { key, text, .. } in changes.iter().filter(|change| change.text != change.was) {
        let request = text
            .as_ref()
            .map_or_else(|| store.delete(&key.into()), |text| store.put_with_key(&text.into(), &key.into()));
        request.inspect_err(|_| _ = transaction.abort())?;
    }
    settled(|complete, fail| {
        transaction.set_oncomplete(Some(&complete));
        transaction.set_onabort(Some(&fail));
    })
    .await?;
    Ok(Outcome::Done(Found::default()))
}

fn finished(request: &IdbRequest) -> JsFuture {
    settled(|succeed, fail| {
        request.set_onsuccess(Some(&succeed));
        request.set_onerror(Some(&fail));
    })
}

fn settled(mut arrange: impl FnMut(Function, Function)) -> JsFuture {
    Promise::new(&mut arrange).into()
}
