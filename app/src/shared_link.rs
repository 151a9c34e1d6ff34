//! A link that a player passes on.

/// It names the sender's language, for its preview. `site/language.rs` reads that.
pub fn from_speaker_of(language: &str, link: String) -> String {
    if language == "en" {
        return link;
    }
    let separator = if link.contains('?') { "&from=" } else { "?from=" };
    link + separator + language
}
