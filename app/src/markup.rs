//! Drawing text that changes. A browser that translates the page replaces its text nodes, so one that was kept to be
//! rewritten would no longer be on show.

use leptos::prelude::*;
use leptos::tachys::view::keyed::keyed;
use words::Words;

/// Words as an element's `inner_html`.
pub fn markup(words: impl Words) -> String {
    html_escape::encode_text(&words.words()).into_owned()
}

/// Elements that are made anew whenever what `draw` reads has changed.
pub fn redrawn<V: IntoAny>(draw: impl Fn() -> V + Send + 'static) -> impl IntoView {
    let mut drawings = 0_u32;
    move || {
        drawings += 1;
        keyed([(drawings, draw().into_any())], |drawn| drawn.0, |_, drawn| (drop, drawn.1))
    }
}

/// The markup of words that give the daily streak as their first number.
pub fn with_streak(words: impl Words, days: usize) -> String {
    markup(words).replacen(&days.to_string(), &format!("<span data-stat=\"streak\">{days}</span>"), 1)
}
