//! Buttons that `js/document.js` brings to life.

use leptos::prelude::*;
use words::Words;
use words::site::Message;

/// Follows the buttons that share or copy, and says what came of that.
pub fn outcome() -> impl IntoView {
    view! { <span role="status" data-copied=Message::Copied.words() data-not-copied=Message::CopyItYourself.words()></span> }
}

/// A link, with Copy link. `offer` is the label of a button for the share sheet, and what it sends before the link.
#[cfg(feature = "ssr")]
pub fn link(address: String, offer: Option<(String, String)>) -> AnyView {
    let address = crate::shared_link::from_speaker_of(words::Language::spoken().tag(), address);
    let share = offer.map(|(label, text)| {
        view! { <button class="button for-share-sheet" data-share=format!("{text} {address}")>{label}</button> }
    });
    view! {
        <p class="address"><code>{address.clone()}</code></p>
        <p class="links">{share} <button class="button copy" data-copy=address>{Message::CopyLink.words()}</button> {outcome()}</p>
    }
    .into_any()
}
