//! Takes off what a keyboard, a chat or a mail has put on a text.

use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use unicode_normalization::UnicodeNormalization;

use super::fields::{KEYS, Line};
use super::token;

/// It has the same lines, with their indents, since a grid needs those.
pub fn plain(text: &str) -> String {
    let invisible = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    let text: String = text.nfkc().filter(|&sign| !invisible.contains(sign)).collect();
    text.replace("\r\n", "\n").split(['\n', '\r']).map(unquoted).collect::<Vec<_>>().join("\n")
}

/// Without a mail's `>`, or Markdown's marks. The cells of its tables come out with tabs between them.
fn unquoted(mut line: &str) -> String {
    while let Some(rest) = line.trim_start().strip_prefix('>') {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    if line.trim().strip_prefix("```").is_some_and(|language| language.chars().all(char::is_alphabetic)) {
        return String::new();
    }
    let cells = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    cells.map_or(line.to_owned(), |cells| cells.replace('|', "\t")).replace("**", "").replace('`', "")
}

/// A line with several labels is several that a chat has run together, and they all have its number.
pub fn lines(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.split('\n')) {
        let may_be_several = !line.trim_start().starts_with('#');
        let colons = line.match_indices(':').map(|(colon, _)| colon).filter(|_| may_be_several);
        let mut start = 0;
        for (last, colon) in colons.clone().zip(colons.skip(1)) {
            if let Some(label) = label_ending(&line[last + 1..colon]) {
                lines.push((number, &line[start..colon - label]));
                start = colon - label;
            }
        }
        lines.push((number, &line[start..]));
    }
    lines
}

/// The length of the label that a text ends with, such as `3`, `Column 3` or `stock`.
fn label_ending(text: &str) -> Option<usize> {
    let (before, last) = text.rsplit_once(' ')?;
    let is_key = KEYS.iter().chain(&["stock", "done", "off"]).any(|key| key.eq_ignore_ascii_case(last));
    let is_name = |word: &&str| word.len() > 2 && word.chars().all(char::is_alphabetic) && !token::is_card(word);
    let name = before.rsplit(' ').next().filter(is_name).filter(|_| last.parse::<u8>().is_ok());
    (is_key || last.ends_with(|sign: char| sign.is_ascii_digit()))
        .then(|| last.len() + name.map_or(0, |name| name.len() + 1))
}
