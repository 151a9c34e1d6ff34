//! What may be a username.

use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_normalization::UnicodeNormalization;

use crate::limits::{MAX_MARKS, USERNAME_LENGTH};
use crate::{Error, Result};

/// Persian and Sinhala, among others, are spelt with these. They shape their neighbours, and are invisible themselves.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// Anything longer is no name, and would be slow to normalise.
const MAX_TYPED_BYTES: usize = 1_000;

/// A valid username.
pub(crate) struct Name {
    pub shown: String,
    /// The same for names that differ only in letter case or joiners.
    pub key: String,
}

impl Name {
    pub fn parse(typed: &str) -> Result<Self> {
        if typed.len() > MAX_TYPED_BYTES {
            return Err(Error::NameLength);
        }
        // NFKC takes the Thai and Lao vowel AM apart, and fonts then misplace its ring.
        let shown = tidy(typed).replace("\u{e4d}\u{e32}", "\u{e33}").replace("\u{ecd}\u{eb2}", "\u{eb3}");
        if !USERNAME_LENGTH.contains(&shown.chars().filter(|c| !JOINERS.contains(c)).count()) {
            return Err(Error::NameLength);
        }
        let chars: Vec<_> = shown.chars().collect();
        if !is_letter(chars[0]) || !chars.windows(2).all(|pair| may_follow(pair[0], pair[1])) {
            return Err(Error::NameCharacters);
        }
        let visible: Vec<_> = chars.into_iter().filter(|c| !JOINERS.contains(c)).collect();
        let is_heap = |marks: &[char]| marks.len() > MAX_MARKS || marks.windows(2).any(|pair| pair[0] == pair[1]);
        if visible.split(|&c| !is_mark(c)).any(is_heap) {
            return Err(Error::NameMarks);
        }
        Ok(Self { key: Self::key_of(&shown), shown })
    }

    /// The key to look up. It asks for no validity, so that a name from before any rule still signs in.
    pub fn key_of(typed: &str) -> String {
        // No account has an empty key, and PostgreSQL fails on text with a NUL in it.
        let is_nobodys = typed.len() > MAX_TYPED_BYTES || typed.contains('\0');
        if is_nobodys { String::new() } else { fold_case(&tidy(&typed.replace(JOINERS, ""))) }
    }
}

/// Going by way of upper case also matches ß with SS.
pub(super) fn fold_case(text: &str) -> String {
    text.to_lowercase().to_uppercase().to_lowercase()
}

/// Phones type a curly apostrophe.
fn tidy(typed: &str) -> String {
    typed.replace('’', "'").nfkc().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn may_follow(before: char, c: char) -> bool {
    let is_in_word = is_letter(before) || is_mark(before);
    match c {
        ' ' | '.' | '\'' | '-' | '_' => true,
        _ if JOINERS.contains(&c) => is_in_word && !before.is_ascii(),
        _ if is_mark(c) => is_in_word || JOINERS.contains(&before),
        _ => is_letter(c),
    }
}

fn is_letter(c: char) -> bool {
    c.is_alphanumeric() && !is_mark(c) && !is_blank(c)
}

/// An accent, a vowel sign or the like, which is written on the letter before it.
fn is_mark(c: char) -> bool {
    let category = CodePointMapData::<GeneralCategory>::new().get(c);
    matches!(category, GeneralCategory::NonspacingMark | GeneralCategory::SpacingMark) && !is_blank(c)
}

/// Some letters and marks draw nothing, and would let one name pass for another.
fn is_blank(c: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}
