//! Whether the browser will keep the games, and how to carry them elsewhere.

use client::{MAX_FILE_BYTES, RecordsInput};
use leptos::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Event, HtmlInputElement};
use words::stats::Message;
use words::{Words, transfer};

use crate::markup::markup;
use crate::records::{self, Shown};

pub fn keeping(shown: Shown) -> impl IntoView {
    let is_lasting = RwSignal::new(false);
    // An import asks for lasting storage, so the answer may change.
    Effect::new(move || {
        shown.report.track();
        spawn_local(async move { is_lasting.set(is_persistent().await) });
    });
    let promise = move || if is_lasting.get() { Message::StorageLasts } else { Message::StorageMayBeCleared }.words();
    let report = move || shown.report.get().map(|report| report.words()).unwrap_or_default();
    view! {
        <h2>{Message::Keeping.words()}</h2>
        <section class="sheet" aria-label=Message::Keeping.words()>
            <p class="for-guests" inner_html=move || markup(&promise())></p>
            <p>{Message::AboutTransfer.words()}</p>
            <p class="links">
                <button class="button quiet" on:click=|_| records::send(RecordsInput::Export)>{Message::Export.words()}</button>
                <label class="button quiet">
                    {Message::Import.words()}
                    <input class="spoken" type="file" on:change=move |event| import(&event, shown) />
                </label>
            </p>
            <p role="status" inner_html=move || markup(&report())></p>
        </section>
    }
}

async fn is_persistent() -> bool {
    // A plain-HTTP site has no storage manager, which makes this an error.
    let Ok(answer) = window().navigator().storage().persisted() else { return false };
    JsFuture::from(answer).await.is_ok_and(|answer| answer.is_truthy())
}

fn import(event: &Event, shown: Shown) {
    let input: HtmlInputElement = event_target(event);
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    // Otherwise choosing the same file again would be no change.
    input.set_value("");
    if file.size() > MAX_FILE_BYTES as f64 {
        return shown.report.set(Some(transfer::Message::TooLarge { most_megabytes: MAX_FILE_BYTES / 1_000_000 }));
    }
    spawn_local(async move {
        match JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string()) {
            Some(text) => records::send(RecordsInput::Import(text)),
            None => shown.report.set(Some(transfer::Message::FileUnreadable)),
        }
    });
}
