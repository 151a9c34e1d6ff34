//! Whether the browser will keep the games, and how to carry them elsewhere.

use client::RecordsInput;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, HtmlInputElement};
use words::{Words, message, tr};

use crate::markup::markup;
use crate::records::Shown;
use crate::shell::{browser, files};

pub fn keeping(shown: Shown) -> impl IntoView {
    let is_lasting = RwSignal::new(false);
    let report = Memo::new(move |_| shown.report.get().map(|report| report.words()).unwrap_or_default());
    // An import asks for lasting storage, so the answer may change.
    Effect::new(move || {
        report.track();
        spawn_local(async move { is_lasting.set(browser::is_persistent().await) });
    });
    let promise =
        move || if is_lasting.get() { message!(StatsStorageLasts) } else { message!(StatsStorageMayBeCleared) }.words();
    view! {
        <h2>{tr!(StatsKeeping)}</h2>
        <section class="sheet" aria-label=tr!(StatsKeeping)>
            <p class="for-guests" inner_html=move || markup(promise())></p>
            <p>{tr!(StatsAboutTransfer)}</p>
            <p class="links">
                <button class="button quiet" on:click=move |_| shown.send(RecordsInput::Export)>{tr!(StatsExport)}</button>
                <label class="button quiet">
                    {tr!(StatsImport)}
                    <input class="spoken" type="file" disabled=move || shown.percent_imported.read().is_some() on:change=move |event| import(shown, &event) />
                </label>
            </p>
            <p role="status" inner_html=move || markup(report.get())></p>
        </section>
    }
}

fn import(shown: Shown, event: &Event) {
    let input: HtmlInputElement = event_target(event);
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    // Otherwise choosing the same file again would be no change.
    input.set_value("");
    let size = file.size() as usize;
    files::choose(file);
    shown.send(RecordsInput::Import(size));
}
