use engine::{Card, Mode, Suit, Variant};

use super::grammar::count;
use crate::{Duration, Words};

impl Words for Suit {
    fn words(&self) -> String {
        match self {
            Self::Spades => "spades",
            Self::Hearts => "hearts",
            Self::Clubs => "clubs",
            Self::Diamonds => "diamonds",
        }
        .to_owned()
    }
}

pub fn rank(rank: u8) -> &'static str {
    const RANKS: [&str; 13] = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"];
    RANKS[usize::from(rank) - 1]
}

impl Words for Card {
    fn words(&self) -> String {
        format!("{} of {}", rank(self.rank()), self.suit().words())
    }
}

impl Words for Mode {
    fn words(&self) -> String {
        match self {
            Self::Classic => "Classic",
            Self::Timed => "Timed",
        }
        .to_owned()
    }
}

pub fn suits(suits: u8) -> String {
    count(suits, "suit", "suits")
}

impl Words for Variant {
    fn words(&self) -> String {
        format!("{}, {}", self.mode().words(), suits(self.suits()))
    }
}

impl Words for Duration {
    /// "9:05", "1:09:05".
    fn words(&self) -> String {
        let (hours, minutes, seconds) = (self.0 / 3_600_000, self.0 / 60_000 % 60, self.0 / 1000 % 60);
        if hours > 0 { format!("{hours}:{minutes:02}:{seconds:02}") } else { format!("{minutes}:{seconds:02}") }
    }
}
