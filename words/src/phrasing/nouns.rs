use engine::{Card, Mode, Suit, Variant};

use crate::{Duration, Phrase, Words, say};

pub struct Rank(pub u8);

/// How many a game has.
pub struct Suits(pub u8);

impl Words for Suit {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Spades => say!(NounSpades),
            Self::Hearts => say!(NounHearts),
            Self::Clubs => say!(NounClubs),
            Self::Diamonds => say!(NounDiamonds),
        }
    }
}

impl Words for Card {
    fn phrase(&self) -> Phrase {
        say!(NounCard, rank = Rank(self.rank()), suit = self.suit())
    }
}

impl Words for Mode {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Classic => say!(NounClassic),
            Self::Timed => say!(NounTimed),
        }
    }
}

impl Words for Variant {
    fn phrase(&self) -> Phrase {
        say!(NounVariant, mode = self.mode(), suits = Suits(self.suits()))
    }
}

impl Words for Rank {
    fn phrase(&self) -> Phrase {
        say!(NounRank, rank = self.0)
    }
}

impl Words for Suits {
    fn phrase(&self) -> Phrase {
        say!(NounSuits, suits = self.0)
    }
}

impl Words for Duration {
    /// "9:05", "1:09:05".
    fn phrase(&self) -> Phrase {
        let (hours, minutes, seconds) = (self.0 / 3_600_000, self.0 / 60_000 % 60, self.0 / 1000 % 60);
        if hours > 0 { format!("{hours}:{minutes:02}:{seconds:02}") } else { format!("{minutes}:{seconds:02}") }
            .phrase()
    }
}
