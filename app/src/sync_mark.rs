use leptos::prelude::*;
use words::Words;
use words::saving::Message;

use crate::markup::markup;

/// The quiet mark that says whether everything has reached the server.
pub fn sync_mark(mark: &Option<Message>) -> impl IntoView + use<> {
    // For programs, so it stays the same in every language.
    let state = mark.as_ref().map_or("", |mark| match mark {
        Message::Saved => "Saved",
        Message::Saving => "Saving",
        Message::Offline => "Offline",
        _ => "Not synced",
    });
    let words = mark.as_ref().map(Words::words).unwrap_or_default();
    view! { <span class="sync" data-sync=Some(state.to_owned()) inner_html=markup(&words)></span> }
}

/// How much of the account a new device has.
pub fn fetching(percent: &Option<u32>) -> impl IntoView + use<> {
    let (hidden, value) = (percent.is_none().then_some(""), percent.unwrap_or(0).to_string());
    view! { <progress class="fetching" hidden=hidden max="100" value=value aria-label=Some(Message::Fetching.words())></progress> }
}
