//! One word of a table: a card, a run, or a card that hasn't been seen.

use super::fields::quoted;
use crate::{Card, Slip, Suit};

/// Editors turn a hyphen into a dash.
const FACE_DOWN_MARKS: [char; 5] = ['-', '|', '–', '—', '−'];
const UNSEEN: [&str; 6] = ["##", "XX", "??", "#", "X", "?"];

#[derive(Clone, Copy)]
pub struct Token {
    pub card: Option<Card>,
    pub is_face_down: bool,
}

pub fn read(word: &str) -> Result<Vec<Token>, Slip> {
    let text = word.strip_prefix(FACE_DOWN_MARKS).unwrap_or(word);
    if UNSEEN.iter().any(|unseen| unseen.eq_ignore_ascii_case(text)) {
        return Ok(vec![Token { card: None, is_face_down: true }]);
    }
    let (head, foot) = text.split_once("..").or(text.split_once('…')).unwrap_or((text, text));
    let (head, foot) =
        card(head).zip(card(foot.trim_start_matches('.'))).ok_or_else(|| Slip::BadTableCard(quoted(word)))?;
    if head.suit != foot.suit || head.rank < foot.rank {
        return Err(Slip::BadRun(quoted(word)));
    }
    let is_face_down = text.len() < word.len();
    Ok((foot.rank..=head.rank).rev().map(|rank| Token { card: Some(Card { rank, ..head }), is_face_down }).collect())
}

pub fn suit(sign: char) -> Option<Suit> {
    let signs = ["Ss♠♤", "Hh♥♡", "Cc♣♧", "Dd♦♢"];
    Suit::ALL.into_iter().zip(signs).find_map(|(suit, signs)| signs.contains(sign).then_some(suit))
}

pub fn card(text: &str) -> Option<Card> {
    // A phone puts a variation selector after a suit's sign.
    let mut signs = text.trim_end_matches(['\u{fe0e}', '\u{fe0f}']).chars();
    let suit = suit(signs.next_back()?)?;
    format!("{}{}", if signs.as_str() == "0" { "T" } else { signs.as_str() }, suit.letter()).parse().ok()
}
