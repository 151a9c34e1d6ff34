use client::SaveStatus;
use leptos::prelude::*;
use words::tr;

use crate::markup::markup;

/// Says quietly whether everything has reached the server, and how much of the account a new device has.
#[component]
pub fn SyncMark(#[prop(into)] status: Signal<SaveStatus>) -> impl IntoView {
    let (sync, percent) = (move || status.read().sync, move || status.read().percent_fetched);
    view! {
        <span class="sync" data-sync=move || sync().map(|sync| format!("{sync:?}")) inner_html=move || sync().map(markup).unwrap_or_default()></span>
        <progress class="fetching" hidden=move || percent().is_none() max="100" value=percent aria-label=tr!(SavingFetching)></progress>
    }
}
