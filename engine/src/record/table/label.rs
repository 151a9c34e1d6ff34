//! What a line of a table says besides its cards.

use crate::record::fields::words;
use crate::record::token;
use crate::shape::COLUMNS;

/// A grid's line of column numbers.
pub fn is_header(text: &str) -> bool {
    let numbers: Vec<_> = words(text).filter_map(number_in).take(COLUMNS + 1).collect();
    [0, 1].into_iter().any(|first| numbers.iter().copied().eq(first..first + COLUMNS))
        && !text.contains(':')
        && words(text).all(|word| token::card(word).is_none())
}

/// Such as the dashes under a header.
pub fn is_a_rule(text: &str) -> bool {
    text.contains("--") && text.chars().all(|sign| "-:|+".contains(sign) || sign.is_whitespace())
}

pub fn is_stock(label: &str) -> bool {
    ["stock", "deal"].iter().any(|name| label.to_lowercase().starts_with(name))
}

/// A line's label, if it has one, and the rest. It ends in a colon, or is a number as in `1.`, `1)` or `1 KS`.
pub fn split(text: &str) -> (Option<&str>, &str) {
    let text = text.trim();
    let is_number = |number: &str| number.parse::<u8>().is_ok();
    let is_suited = |word: &str| token::read(0, word, None).is_ok_and(|tokens| tokens[0].card.is_some());
    let colon = text.split_once(':').filter(|(_, rest)| !rest.starts_with("//") && !is_a_rule(text));
    let listed = text.split_once(['.', ')']).filter(|(number, rest)| is_number(number) && !rest.starts_with('.'));
    let bare =
        text.split_once([' ', '\t', ',', ';']).filter(|(number, rest)| is_number(number) && words(rest).any(is_suited));
    let heading = text
        .split_at_checked("stock".len())
        .filter(|(name, rest)| name.eq_ignore_ascii_case("stock") && !rest.starts_with(char::is_alphabetic));
    colon.or(listed).or(bare).or(heading).map_or((None, text), |(label, rest)| (Some(label.trim()), contents(rest)))
}

/// Without a spreadsheet's empty cells, or a way of saying that there is nothing.
fn contents(rest: &str) -> &str {
    let rest = rest.trim_matches(|sign: char| [',', ';'].contains(&sign) || sign.is_whitespace());
    if ["-", "–", "—", "empty"].iter().any(|nothing| nothing.eq_ignore_ascii_case(rest)) { "" } else { rest }
}

/// The last number in a label.
pub fn number_in(label: &str) -> Option<usize> {
    label.rsplit(|sign: char| !sign.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}
