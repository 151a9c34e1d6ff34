//! Finds a table's lines in a text, and reads each one's label and cards.

use crate::record::fields::{Line, at, is_comment, key_of, quoted, words};
use crate::record::token::{self, Token};
use crate::shape::COLUMNS;
use crate::{Action, ReadError, Slip, Suit};

/// Twice the pack: a table with fewer is still told which cards are too many.
const MOST_CARDS: usize = 208;

/// A line of cards, or a label that stands for one.
pub struct Row<'a> {
    pub line: usize,
    pub text: &'a str,
    pub label: Option<&'a str>,
    pub tokens: Vec<Token>,
    pub follows_a_blank: bool,
}

#[derive(Default)]
pub struct Typed<'a> {
    pub first_line: usize,
    pub suits: Option<u8>,
    /// The suit of a rank alone.
    pub only_suit: Option<Suit>,
    /// A grid's line of column numbers.
    pub header: Option<&'a str>,
    /// Those before any mention of the stock.
    pub rows: Vec<Row<'a>>,
    /// Those after it.
    pub stock: Vec<Row<'a>>,
    pub mentions_the_stock: bool,
    /// Each with its line.
    pub unseen_deals: Option<(usize, usize)>,
    pub done: Option<(usize, Vec<Suit>)>,
}

/// Takes a table's lines out from among the keys and comments, and drops any title or signature. A text with a seed or
/// a layout has no table.
pub fn take<'a>(lines: &mut Vec<Line<'a>>) -> Option<Vec<Line<'a>>> {
    if lines.iter().any(|line| matches!(key_of(line.1), Some("seed" | "layout"))) {
        return None;
    }
    let mut is_in_moves = false;
    let is_of_table = |&(_, text): &Line| {
        if text.contains(':') && !is_comment(text) {
            is_in_moves = key_of(text) == Some("moves");
        }
        let is_moves = is_in_moves
            && words(text).next().is_none_or(|word| word.parse::<Action>().is_ok() || !token::is_card(word));
        !is_comment(text) && key_of(text).is_none() && !is_moves
    };
    let (mut table, others): (Vec<_>, Vec<_>) = lines.iter().copied().partition(is_of_table);
    let is_cards = |line: &Line| !is_prose(split(line.1).1);
    let is_numbered = |line: &Line| split(line.1).0.is_some_and(|label| label.parse::<u8>().is_ok());
    let mut first = table.iter().position(is_cards).or(table.iter().position(is_numbered))?;
    let last = table.iter().rposition(is_cards).unwrap_or(first);
    while let Some(before) = table[..first].iter().rposition(|line| !line.1.trim().is_empty())
        && leads_to(table[before].1, table[first].1)
    {
        first = before;
    }
    let mut places = 0..;
    table.retain(|line| {
        places.next().is_some_and(|place| (first..=last).contains(&place) || is_a_setting(line.1, place > last))
    });
    *lines = others;
    Some(table)
}

/// Words that aren't mostly cards. One slip among short words is still a line of cards.
fn is_prose(text: &str) -> bool {
    let cards = words(text).filter(|word| token::is_card(word)).count();
    let has_a_long_word =
        words(text).any(|word| word.chars().filter(|sign| sign.is_alphabetic()).count() > 3 && !token::is_card(word));
    cards == 0 || 2 * cards < words(text).count() || has_a_long_word && 2 * cards == words(text).count()
}

/// Whether a line with no cards is part of the table that goes on with `next`: a header, or an earlier column.
fn leads_to(text: &str, next: &str) -> bool {
    let name = |label: &str| label.replace(|sign: char| !sign.is_alphabetic(), "");
    let is_earlier = |label: &str| match (number_in(label), split(next).0) {
        (Some(number), Some(next)) => name(label) == name(next) && number_in(next).is_none_or(|next| number < next),
        (number, _) => number.is_some_and(|number| number <= COLUMNS) && split(text).1.is_empty(),
    };
    is_header(text) || is_a_rule(text) || split(text).0.is_some_and(is_earlier)
}

/// Whether a line outside the cards may still say something of them. Before them, it may as well be a mail's subject.
fn is_a_setting(text: &str, is_after: bool) -> bool {
    let (label, rest) = split(text);
    let is_key = |label: &str| ["done", "off"].contains(&&*label.to_lowercase());
    label.is_some_and(|label| is_key(label) || is_after && (rest.is_empty() || !label.contains(' ') || is_stock(label)))
}

fn is_header(text: &str) -> bool {
    let numbers: Vec<_> = words(text).filter_map(number_in).take(COLUMNS + 1).collect();
    [0, 1].into_iter().any(|first| numbers.iter().copied().eq(first..first + COLUMNS))
        && !text.contains(':')
        && words(text).all(|word| token::card(word).is_none())
}

/// Such as the dashes under a header.
fn is_a_rule(text: &str) -> bool {
    text.contains("--") && text.chars().all(|sign| "-:|+".contains(sign) || sign.is_whitespace())
}

fn is_stock(label: &str) -> bool {
    ["stock", "deal"].iter().any(|name| label.to_lowercase().starts_with(name))
}

/// A line's label, if it has one, and the rest. It ends in a colon, or is a number as in `1.`, `1)` or `1 KS`.
fn split(text: &str) -> (Option<&str>, &str) {
    let text = text.trim();
    let is_number = |number: &str| number.parse::<u8>().is_ok();
    let is_suited = |word: &str| token::read(0, word, None).is_ok_and(|tokens| tokens[0].card.is_some());
    let colon = text.split_once(':').filter(|(_, rest)| !rest.starts_with("//") && !is_a_rule(text));
    let listed = text.split_once(['.', ')']).filter(|(number, rest)| is_number(number) && !rest.starts_with('.'));
    let bare =
        text.split_once([' ', '\t', ',', ';']).filter(|(number, rest)| is_number(number) && words(rest).any(is_suited));
    let heading = text.eq_ignore_ascii_case("stock").then_some((text, ""));
    colon.or(listed).or(bare).or(heading).map_or((None, text), |(label, rest)| (Some(label.trim()), rest.trim()))
}

/// The last number in a label.
pub fn number_in(label: &str) -> Option<usize> {
    label.rsplit(|sign: char| !sign.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}

impl<'a> Typed<'a> {
    pub fn read(lines: &[Line<'a>], suits: Option<u8>) -> Result<Self, ReadError> {
        let all_words = || lines.iter().flat_map(|line| words(split(line.1).1).map(|word| (line.0, word)));
        let named = all_words().find_map(|(line, word)| token::read(line, word, None).ok()?[0].card);
        let only_suit = (suits == Some(1)).then(|| named.map_or(Suit::Spades, |card| card.suit));
        let first_line = lines.iter().find(|line| !line.1.trim().is_empty()).map_or(1, |line| line.0);
        let mut typed = Self { first_line, suits, only_suit, ..Self::default() };
        let (mut room, mut follows_a_blank, mut is_in_stock) = (MOST_CARDS, false, false);
        for &(line, text) in lines.iter().filter(|line| !is_a_rule(line.1)) {
            let (label, rest) = split(text);
            let (name, is_empty) = (label.unwrap_or_default().to_lowercase(), words(rest).next().is_none());
            typed.mentions_the_stock |= is_stock(&name);
            let is_heading = name.chars().count() > 1 && number_in(&name).is_none();
            match (name.as_str(), rest.trim_end_matches("deals").trim_end_matches("deal").trim_end().parse()) {
                _ if typed.rows.is_empty() && is_header(text) => typed.header = Some(text),
                ("done" | "off", _) if is_empty => {}
                ("done" | "off", _) if typed.done.is_some() => return Err(at(line, Slip::RepeatedKey("done"))),
                ("done" | "off", _) => typed.done = Some((line, finished(line, rest)?)),
                ("stock" | "deals" | "deals left", Ok(_)) if typed.unseen_deals.is_some() => {
                    return Err(at(line, Slip::RepeatedKey("stock")));
                }
                ("stock" | "deals" | "deals left", Ok(deals)) => typed.unseen_deals = Some((line, deals)),
                _ => {
                    // The stock may come first, and then the first column's label ends it.
                    is_in_stock = is_stock(&name) || is_in_stock && (typed.rows.len() >= COLUMNS || label.is_none());
                    if !is_empty || label.is_some() && !is_heading && !is_in_stock {
                        let key = label.filter(|_| is_heading && !is_in_stock);
                        let tokens = typed.tokens(line, rest, key, room)?;
                        room -= tokens.len();
                        let rows = if is_in_stock { &mut typed.stock } else { &mut typed.rows };
                        rows.push(Row { line, text, label, tokens, follows_a_blank });
                    }
                }
            }
            follows_a_blank = label.is_none() && is_empty;
        }
        if room == MOST_CARDS {
            return Err(at(first_line, Slip::NoCards));
        }
        ten_or_ace(all_words()).map_or(Ok(typed), |line| Err(at(line, Slip::TenOrAce)))
    }

    /// `key` is a label that may have been meant as one.
    fn tokens(&self, line: usize, text: &str, key: Option<&str>, room: usize) -> Result<Vec<Token>, ReadError> {
        let mut tokens = Vec::new();
        for word in words(text) {
            let unknown_key = key.filter(|_| tokens.is_empty()).map(|key| Slip::UnknownTableKey(quoted(key)));
            tokens
                .extend(token::read(line, word, self.only_suit).map_err(|slip| at(line, unknown_key.unwrap_or(slip)))?);
            if tokens.len() > room {
                return Err(at(line, Slip::FarTooManyCards));
            }
        }
        Ok(tokens)
    }
}

/// The line of a Latin T, among Russian court cards with no Ace. Theirs is written Т, which looks the same.
fn ten_or_ace<'a>(words: impl Iterator<Item = (usize, &'a str)> + Clone) -> Option<usize> {
    let find = |letters: &str| words.clone().find(|(_, word)| word.contains(|sign| letters.contains(sign)));
    find("ВДКвдк").and(find("Tt")).filter(|_| find("AaАаТт").is_none()).map(|(line, _)| line)
}

/// Suits as letters or signs, or a card of each.
fn finished(line: usize, text: &str) -> Result<Vec<Suit>, ReadError> {
    let of_word = |word: &str| {
        word.chars().map(Suit::named).collect::<Option<_>>().or(token::card(word).map(|card| vec![card.suit]))
    };
    let suits: Option<Vec<Vec<_>>> = words(text).map(of_word).collect();
    suits.map(|suits| suits.concat()).ok_or_else(|| at(line, Slip::BadDone))
}
