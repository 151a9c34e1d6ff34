/// Words as an element's `inner_html`, which is how every text that changes is drawn. A browser that translates the
/// page replaces its text nodes, so one that was kept to be rewritten would no longer be on show.
pub fn markup(words: &str) -> String {
    html_escape::encode_text(words).into_owned()
}
