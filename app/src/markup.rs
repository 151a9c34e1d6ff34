//! Drawing text that changes. A browser that translates the page replaces its text nodes, so one that was kept to be
//! rewritten would no longer be on show.

/// Words as an element's `inner_html`.
pub fn markup(words: &str) -> String {
    html_escape::encode_text(words).into_owned()
}

/// Elements that are made anew whenever what `draw` reads has changed.
#[cfg(feature = "pages")]
pub fn redrawn<V: leptos::prelude::IntoAny>(draw: impl Fn() -> V + Send + 'static) -> impl leptos::IntoView {
    let mut drawings = 0_u32;
    move || {
        drawings += 1;
        leptos::tachys::view::keyed::keyed([(drawings, draw().into_any())], |drawn| drawn.0, |_, drawn| (drop, drawn.1))
    }
}
