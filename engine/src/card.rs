use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub(crate) const KING: u8 = 13;
const RANK_LETTERS: &[u8] = b"A23456789TJQK";
const SUIT_LETTERS: &[u8] = b"SHCD";

/// The suits, in the order that games with more suits bring them in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs)]
pub enum Suit {
    Spades,
    Hearts,
    Clubs,
    Diamonds,
}

impl Suit {
    /// In that order.
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Clubs, Self::Diamonds];

    /// From its letter in either case, or its sign.
    pub fn named(sign: char) -> Option<Self> {
        let signs = ["Ss♠♤", "Hh♥♡", "Cc♣♧", "Dd♦♢"];
        Self::ALL.into_iter().zip(signs).find_map(|(suit, signs)| signs.contains(sign).then_some(suit))
    }

    /// The suits of a game that has `count` of them and these cards: the commonest, and then the first. They are in order.
    pub(crate) fn in_play(count: u8, named: impl Iterator<Item = Self>) -> Vec<Self> {
        let mut copies = [0_usize; 4];
        named.for_each(|suit| copies[suit as usize] += 1);
        let mut suits = Self::ALL.to_vec();
        suits.sort_by_key(|&suit| std::cmp::Reverse(copies[suit as usize]));
        suits.truncate(count.into());
        suits.sort_unstable();
        suits
    }

    /// From Ace to King.
    pub(crate) fn cards(self) -> impl DoubleEndedIterator<Item = Card> {
        (1..=KING).map(move |rank| Card { suit: self, rank })
    }

    pub(crate) fn letter(self) -> char {
        SUIT_LETTERS[self as usize].into()
    }
}

/// A rank and a suit, written `KS`, `TH` or `2C`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Card {
    pub(crate) suit: Suit,
    pub(crate) rank: u8,
}

impl Card {
    /// Nothing unless the rank is from 1 to 13.
    pub fn new(rank: u8, suit: Suit) -> Option<Self> {
        (1..=KING).contains(&rank).then_some(Self { suit, rank })
    }

    /// The rank with this number or letter, in English, German, French, Portuguese or Russian. A ten may be `0`.
    pub fn rank_named(name: &str) -> Option<u8> {
        let mut signs = if name == "10" { "0".chars() } else { name.chars() };
        let sign = signs.next().filter(|_| signs.next().is_none())?.to_lowercase().next()?;
        // The Ace's last two letters are Cyrillic, as is each court card's last.
        let names = ["aат", "2", "3", "4", "5", "6", "7", "8", "9", "t0", "jbvв", "qdд", "krк"];
        (1..).zip(names).find_map(|(rank, names)| names.contains(sign).then_some(rank))
    }

    /// From 1 for an Ace to 13 for a King.
    pub fn rank(self) -> u8 {
        self.rank
    }

    /// The card's suit.
    pub fn suit(self) -> Suit {
        self.suit
    }

    /// As a table has it.
    pub(crate) fn marked(self, is_face_down: bool) -> String {
        format!("{}{self}", if is_face_down { "-" } else { "" })
    }

    pub(crate) fn fits_on(self, below: Self) -> bool {
        self.rank + 1 == below.rank
    }

    pub(crate) fn continues(self, below: Self) -> bool {
        self.fits_on(below) && self.suit == below.suit
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(RANK_LETTERS[usize::from(self.rank) - 1]), self.suit.letter())
    }
}

/// Text that is no card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a card is written like KS, TH, 10H or 2C")]
#[non_exhaustive]
pub struct BadCard;

impl FromStr for Card {
    type Err = BadCard;

    fn from_str(text: &str) -> Result<Self, BadCard> {
        let (rank, suit) = match *text.as_bytes() {
            [b'1', b'0', suit] => (b'T', suit),
            [rank, suit] => (rank, suit),
            _ => return Err(BadCard),
        };
        let find = |letters: &[u8], letter: u8| letters.iter().position(|each| each.eq_ignore_ascii_case(&letter));
        let rank = find(RANK_LETTERS, rank).ok_or(BadCard)? as u8 + 1;
        Ok(Self { rank, suit: Suit::ALL[find(SUIT_LETTERS, suit).ok_or(BadCard)?] })
    }
}

impl From<Card> for String {
    fn from(card: Card) -> Self {
        card.to_string()
    }
}

impl TryFrom<String> for Card {
    type Error = BadCard;

    fn try_from(text: String) -> Result<Self, BadCard> {
        text.parse()
    }
}
