//! Links that a player passes on, and the buttons that `js/document.js` brings to life.

use leptos::prelude::*;
use words::{Language, tr};

/// Follows the buttons that share or copy, and says what came of that.
pub fn outcome() -> impl IntoView {
    view! { <span role="status" data-copied=tr!(SiteCopied) data-not-copied=tr!(SiteCopyItYourself)></span> }
}

/// A link, with Copy link. `offer` is the label of a button for the share sheet, and what it sends before the link.
#[cfg(feature = "ssr")]
pub fn link(address: String, offer: Option<(String, String)>) -> AnyView {
    let address = with_language(address);
    let share = offer.map(|(label, text)| {
        view! { <button class="button for-share-sheet" data-share=format!("{text} {address}")>{label}</button> }
    });
    view! {
        <p class="address"><code>{address.clone()}</code></p>
        <p class="links">{share} <button class="button copy" data-copy=address>{tr!(SiteCopyLink)}</button> {outcome()}</p>
    }
    .into_any()
}

/// It names the sender's language, for its preview. `site/language.rs` reads that.
pub fn with_language(link: String) -> String {
    match Language::spoken() {
        language if language == Language::default() => link,
        language => format!("{link}{}from={}", if link.contains('?') { '&' } else { '?' }, language.tag()),
    }
}
