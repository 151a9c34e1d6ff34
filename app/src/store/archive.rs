//! One owner's older games, in IndexedDB: their stored text by attempt id.

use engine::AttemptId;
use js_sys::Promise;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbRequest, IdbTransactionMode};

const GAMES: &str = "games";

pub struct Archive(IdbDatabase);

impl Archive {
    pub async fn open(name: &str) -> Result<Self, JsValue> {
        let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(name, 1)?;
        let upgrading = request.clone();
        let create =
            Closure::once_into_js(move || upgrading.result().map(IdbDatabase::from)?.create_object_store(GAMES));
        request.set_onupgradeneeded(Some(create.unchecked_ref()));
        Ok(Self(result(&request).await?.into()))
    }

    pub async fn get(&self, id: AttemptId) -> Result<Option<String>, JsValue> {
        let games = self.0.transaction_with_str(GAMES)?.object_store(GAMES)?;
        Ok(result(&games.get(&id.to_string().into())?).await?.as_string())
    }

    /// Writes all or none, and returns once they are safe. A game without text is deleted.
    pub async fn write(&self, changes: &[(AttemptId, Option<String>)]) -> Result<(), JsValue> {
        let transaction = self.0.transaction_with_str_and_mode(GAMES, IdbTransactionMode::Readwrite)?;
        let games = transaction.object_store(GAMES)?;
        for (id, text) in changes {
            match text {
                Some(text) => games.put_with_key(&text.into(), &id.to_string().into())?,
                None => games.delete(&id.to_string().into())?,
            };
        }
        let done = Promise::new(&mut |complete, fail| {
            transaction.set_oncomplete(Some(&complete));
            transaction.set_onabort(Some(&fail));
        });
        JsFuture::from(done).await.map(drop)
    }
}

impl Drop for Archive {
    /// An open connection would hold up the deletion that signing out asks for.
    fn drop(&mut self) {
        self.0.close();
    }
}

async fn result(request: &IdbRequest) -> Result<JsValue, JsValue> {
    let done = Promise::new(&mut |succeed, fail| {
        request.set_onsuccess(Some(&succeed));
        request.set_onerror(Some(&fail));
    });
    JsFuture::from(done).await?;
    request.result()
}
