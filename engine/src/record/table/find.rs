//! Finds a table's lines in a text.

use super::label::{is_a_rule, is_header, is_stock, number_in, split};
use crate::Action;
use crate::record::fields::{KEYS, Line, is_comment, key_of, words};
use crate::record::{link, token};
use crate::shape::COLUMNS;

/// Takes them out from among the keys and comments, and drops any title or signature. A text with a seed or a layout
/// has no table.
pub fn take<'a>(lines: &mut Vec<Line<'a>>) -> Option<Vec<Line<'a>>> {
    if lines.iter().any(|line| matches!(key_of(line.1), Some("seed" | "layout"))) {
        return None;
    }
    let mut is_in_moves = false;
    let is_of_table = |&(_, text): &Line| {
        if text.contains(':') && !is_comment(text) {
            is_in_moves = key_of(text) == Some("moves");
        }
        let is_moves =
            is_in_moves && words(text).next().is_none_or(|word| word.parse::<Action>().is_ok() || !is_suited(word));
        !is_comment(text) && key_of(text).is_none() && !is_moves
    };
    let (mut table, others): (Vec<_>, Vec<_>) = lines.iter().copied().partition(is_of_table);
    // Among cards that have suits, or beside a link, a number alone is more likely a score or the time of day.
    let suited =
        table.iter().flat_map(|line| words(split(line.1).1)).filter(|word| token::card(word).is_some()).count();
    let is_card = if suited >= COLUMNS / 2 || link::find(lines).is_some() { is_suited } else { token::is_card };
    let is_cards = |line: &Line| !is_prose(split(line.1).1, is_card);
    let is_numbered = |line: &Line| split(line.1).0.is_some_and(|label| label.parse::<u8>().is_ok());
    let is_column_one = |line: &Line| split(line.1).0 == Some("1");
    let mut first =
        table.iter().position(|line| is_cards(line) || is_column_one(line)).or(table.iter().position(is_numbered))?;
    let last = table.iter().rposition(is_cards).unwrap_or(first).max(first);
    while let Some(before) = table[..first].iter().rposition(|line| !line.1.trim().is_empty())
        && leads_to(table[before].1, table[first].1)
    {
        first = before;
    }
    let mut places = 0..;
    table.retain(|line| {
        places.next().is_some_and(|place| (first..=last).contains(&place) || may_matter(line.1, place > last))
    });
    *lines = others;
    Some(table)
}

/// Or unseen.
fn is_suited(word: &str) -> bool {
    token::read(0, word, None).is_ok()
}

/// Words that aren't mostly cards. One slip among short words is still a line of cards.
fn is_prose(text: &str, is_card: fn(&str) -> bool) -> bool {
    let (cards, all) = (words(text).filter(|word| is_card(word)).count(), words(text).count());
    let is_long = |word: &str| word.chars().filter(|sign| sign.is_alphabetic()).count() > 3 && !is_card(word);
    cards == 0 || 2 * cards < all || 2 * cards == all && words(text).any(is_long)
}

/// Whether a line with no cards is part of the table that goes on with `next`: a header, or an earlier column.
fn leads_to(text: &str, next: &str) -> bool {
    let name = |label: &str| label.replace(|sign: char| !sign.is_alphabetic(), "");
    let ((label, rest), following) = (split(text), split(next).0);
    let is_earlier = |label: &str| match (number_in(label), following.and_then(number_in)) {
        (Some(number), Some(next)) => number < next && (rest.is_empty() || following.map(name) == Some(name(label))),
        (Some(number), None) => number <= 1 && rest.is_empty(),
        (None, _) => label.chars().count() <= 1 && rest.is_empty(),
    };
    is_header(text) || is_a_rule(text) || label.is_some_and(is_earlier)
}

/// Whether a line outside the cards may say something of the game, and so must be read or refused. Before them, a line
/// with a label may as well be a mail's subject.
fn may_matter(text: &str, is_after: bool) -> bool {
    let (label, rest) = split(text);
    let is_key = |word: &str| KEYS.iter().any(|key| key.eq_ignore_ascii_case(word));
    let has_moves = words(rest).any(|word| matches!(word.parse(), Ok(Action::Move(_))));
    let is_setting = |label: &str| {
        ["done", "off"].contains(&&*label.to_lowercase())
            || is_after && (rest.is_empty() || !label.contains(' ') || is_stock(label))
    };
    has_moves || words(text).next().is_some_and(is_key) || label.is_some_and(is_setting)
}
