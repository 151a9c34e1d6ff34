use std::fmt;
use std::str::FromStr;

pub(crate) const KING: u8 = 13;
const RANK_LETTERS: &str = "A23456789TJQK";
const SUIT_LETTERS: &str = "SHCD";

/// The suits, in the order that games with more suits bring them in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs)]
pub enum Suit {
    Spades,
    Hearts,
    Clubs,
    Diamonds,
}

impl Suit {
    pub(crate) const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Clubs, Self::Diamonds];
}

/// A rank and a suit, written `KS`, `TH` or `2C`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    pub(crate) suit: Suit,
    pub(crate) rank: u8,
}

impl Card {
    /// From 1 for an Ace to 13 for a King.
    pub fn rank(self) -> u8 {
        self.rank
    }

    /// The card's suit.
    pub fn suit(self) -> Suit {
        self.suit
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
        let (rank, suit) = (usize::from(self.rank) - 1, self.suit as usize);
        write!(f, "{}{}", &RANK_LETTERS[rank..=rank], &SUIT_LETTERS[suit..=suit])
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
        let find = |letters: &str, letter: u8| letters.bytes().position(|each| each.eq_ignore_ascii_case(&letter));
        let rank = find(RANK_LETTERS, rank).ok_or(BadCard)? as u8 + 1;
        Ok(Self { rank, suit: Suit::ALL[find(SUIT_LETTERS, suit).ok_or(BadCard)?] })
    }
}
