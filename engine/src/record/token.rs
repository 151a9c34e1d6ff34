//! One word of a table: a card, a run, or a card that hasn't been seen.

use super::fields::quoted;
use crate::{Card, Slip, Suit};

/// Editors turn a hyphen into a dash, and a Japanese keyboard into a long vowel.
const FACE_DOWN_MARKS: [char; 7] = ['-', '|', '‐', '–', '—', '−', 'ー'];
const UNSEEN: [&str; 6] = ["##", "XX", "??", "#", "X", "?"];

#[derive(Clone, Copy, PartialEq)]
pub struct Token {
    pub line: usize,
    pub card: Option<Card>,
    pub is_face_down: bool,
    /// It has a `+`, which says that the table's face-down marks weren't left out.
    pub is_said_face_up: bool,
}

/// `only_suit` is that of a rank alone.
pub fn read(line: usize, word: &str, only_suit: Option<Suit>) -> Result<Vec<Token>, Slip> {
    let (is_face_down, is_said_face_up) = (word.starts_with(FACE_DOWN_MARKS), word.starts_with('+'));
    let text = word.strip_prefix(FACE_DOWN_MARKS).or(word.strip_prefix('+')).unwrap_or(word);
    let token = Token { line, card: None, is_face_down, is_said_face_up };
    if UNSEEN.iter().any(|unseen| unseen.eq_ignore_ascii_case(text)) {
        return Ok(vec![Token { is_face_down: true, ..token }]);
    }
    let end = |text: &str| match (card(text), Card::rank_named(text)) {
        (Some(card), _) => Ok(card),
        (_, Some(rank)) => only_suit.map(|suit| Card { suit, rank }).ok_or_else(|| Slip::NoSuit(quoted(word))),
        _ => Err(Slip::BadTableCard(quoted(word))),
    };
    let (head, foot) = text.split_once("..").unwrap_or((text, text));
    let (head, foot) = (end(head)?, end(foot.trim_start_matches('.'))?);
    if head.suit != foot.suit || head.rank < foot.rank {
        return Err(Slip::BadRun(quoted(word)));
    }
    Ok((foot.rank..=head.rank).rev().map(|rank| Token { card: Some(Card { rank, ..head }), ..token }).collect())
}

/// With or without its suit.
pub fn is_card(word: &str) -> bool {
    read(0, word, Some(Suit::Spades)).is_ok()
}

/// Its suit may come first or last. No rank is an S, an H or a C, so only DD reads both ways, and as the same card.
pub fn card(text: &str) -> Option<Card> {
    let read = |suit: Option<char>, rank: &str| Some(Card { suit: Suit::named(suit?)?, rank: Card::rank_named(rank)? });
    let (mut rank_first, mut suit_first) = (text.chars(), text.chars());
    read(rank_first.next_back(), rank_first.as_str()).or(read(suit_first.next(), suit_first.as_str()))
}
