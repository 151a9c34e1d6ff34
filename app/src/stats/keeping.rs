//! Whether the browser will keep the games, and how to carry them elsewhere.

use client::RecordsInput;
use leptos::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Event, HtmlInputElement};
use words::stats::Message;
use words::{Words, transfer};

use crate::markup::markup;
use crate::records::{self, Shown};
use crate::shell::files;

pub fn keeping(shown: Shown) -> impl IntoView {
    let is_lasting = RwSignal::new(false);
    let percent = move || {
        if let Some(transfer::Message::Importing { percent }) = shown.report.get() { Some(percent) } else { None }
    };
    let report = Memo::new(move |_| shown.report.get().map(|report| report.words()).unwrap_or_default());
    // An import asks for lasting storage, so the answer may change.
    Effect::new(move || {
        report.track();
        spawn_local(async move { is_lasting.set(is_persistent().await) });
    });
    let promise = move || if is_lasting.get() { Message::StorageLasts } else { Message::StorageMayBeCleared }.words();
    view! {
        <h2>{Message::Keeping.words()}</h2>
        <section class="sheet" aria-label=Message::Keeping.words()>
            <p class="for-guests" inner_html=move || markup(&promise())></p>
            <p>{Message::AboutTransfer.words()}</p>
            <p class="links">
                <button class="button quiet" on:click=|_| records::send(RecordsInput::Export)>{Message::Export.words()}</button>
                <label class="button quiet">
                    {Message::Import.words()}
                    <input class="spoken" type="file" disabled=move || percent().is_some() on:change=move |event| import(&event) />
                </label>
            </p>
            <p role="status" inner_html=move || markup(&report.read())></p>
            {move || percent().map(|percent| view! { <progress max="100" value=percent aria-label=report.get()></progress> })}
        </section>
    }
}

async fn is_persistent() -> bool {
    // A plain-HTTP site has no storage manager, which makes this an error.
    let Ok(answer) = window().navigator().storage().persisted() else { return false };
    JsFuture::from(answer).await.is_ok_and(|answer| answer.is_truthy())
}

fn import(event: &Event) {
    let input: HtmlInputElement = event_target(event);
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    // Otherwise choosing the same file again would be no change.
    input.set_value("");
    let size = file.size() as usize;
    files::choose(file);
    records::send(RecordsInput::Import(size));
}
