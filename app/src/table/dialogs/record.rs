use client::Input;
use leptos::html::Textarea;
use leptos::prelude::*;
use leptos::task::spawn_local;
use words::{message, tr};

use super::dialog::DialogState;
use crate::markup::markup;
use crate::shell::browser;
use crate::table::state::use_table;

/// Copies this game's record, or opens another.
#[component]
pub fn Record() -> impl IntoView {
    let (table, DialogState { record, pasted, report, .. }, own) =
        (use_table(), expect_context(), NodeRef::<Textarea>::new());
    let copy = move |_| {
        own.get_untracked().inspect(|own| own.select());
        spawn_local(async move {
            let is_copied = browser::copy(&record.get_untracked()).await;
            report.set(Some(if is_copied { message!(TableRecordCopied) } else { message!(TableRecordSelected) }));
        });
    };
    view! {
        <div class="field">
            <label for="record-own">{tr!(MenusThisGame)}</label>
            <textarea id="record-own" rows="5" readonly node_ref=own prop:value=record></textarea>
        </div>
        <button class="button quiet" on:click=copy>{tr!(MenusCopyRecord)}</button>
        <div class="field">
            <label for="record-pasted">{tr!(MenusPasteRecord)}</label>
            <textarea id="record-pasted" rows="5" spellcheck="false" autocapitalize="none" bind:value=pasted></textarea>
        </div>
        <button class="button" on:click=move |_| table.send(Input::paste(&pasted.get_untracked()))>{tr!(MenusOpenRecord)}</button>
        <p id="record-report" role="alert" inner_html=move || report.get().map(markup).unwrap_or_default()></p>
    }
}
