//! Reads each line of a table: its label, and its cards.

use super::label::{is_a_rule, is_header, is_stock, number_in, split};
use crate::record::fields::{Line, at, quoted, words};
use crate::record::token::{self, Token};
use crate::shape::COLUMNS;
use crate::{ReadError, Slip, Suit};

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

impl<'a> Typed<'a> {
    pub fn read(lines: &[Line<'a>], suits: Option<u8>) -> Result<Self, ReadError> {
        let all_words = || lines.iter().flat_map(|line| words(split(line.1).1).map(|word| (line.0, word)));
        let named = all_words().find_map(|(line, word)| token::read(line, word, None).ok()?[0].card);
        let only_suit = (suits == Some(1)).then(|| named.map_or(Suit::Spades, |card| card.suit));
        let first_line = lines.iter().find(|line| !line.1.trim().is_empty()).map_or(1, |line| line.0);
        let mut typed = Self { first_line, suits, only_suit, ..Self::default() };
        let has_labels = lines
            .iter()
            .any(|line| split(line.1).0.is_some_and(|label| number_in(label) == Some(1) && !is_stock(label)));
        let (mut room, mut follows_a_blank, mut is_in_stock) = (MOST_CARDS, false, false);
        for &(line, text) in lines.iter().filter(|line| !is_a_rule(line.1)) {
            // Where cards have suits, a number alone is an empty column's label.
            let number = words(text)
                .next()
                .filter(|word| only_suit.is_none() && word.parse::<u8>().is_ok() && words(text).count() == 1);
            let (label, rest) = number.map_or(split(text), |number| (Some(number), ""));
            let (name, is_empty) = (label.unwrap_or_default().to_lowercase(), words(rest).next().is_none());
            typed.mentions_the_stock |= is_stock(&name);
            let is_heading = name.chars().count() > 1 && number_in(&name).is_none();
            match (name.as_str(), rest.trim_end_matches("deals").trim_end_matches("deal").trim_end().parse::<usize>()) {
                _ if typed.rows.is_empty() && is_header(text) => typed.header = Some(text),
                ("done" | "off", _) if is_empty => {}
                ("done" | "off", _) if typed.done.is_some() => return Err(at(line, Slip::RepeatedKey("done"))),
                ("done" | "off", _) => typed.done = Some((line, finished(line, rest)?)),
                ("stock" | "deals" | "deals left", Ok(_)) if typed.unseen_deals.is_some() => {
                    return Err(at(line, Slip::RepeatedKey("stock")));
                }
                ("stock" | "deals" | "deals left", Ok(count)) => {
                    let is_of_cards = name == "stock" && count % COLUMNS == 0;
                    typed.unseen_deals = Some((line, if is_of_cards { count / COLUMNS } else { count }));
                }
                _ => {
                    // The stock may come first, and then the first column's label ends it.
                    let goes_on = label.is_none() && (has_labels || !typed.rows.is_empty());
                    is_in_stock = is_stock(&name) || is_in_stock && (typed.rows.len() >= COLUMNS || goes_on);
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
