//! Runs of cards, packed for speed.

use engine::Card;

pub const KING: u8 = 13;
pub const MOST_COLUMNS: usize = 10;

/// The set of the four Kings.
pub const KINGS: u64 = 0x0001_0001_0001_0001 << KING;

/// Cards that descend in one suit. Each is coded `suit * 16 + rank`, so a `u64` holds a set of them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Run {
    /// The lowest card, which lies on the others.
    pub foot: u8,
    pub length: u8,
}

impl Run {
    /// What an empty column shows. Its foot has rank 0, so nothing fits on it or joins it.
    pub const NONE: Self = Self { foot: 0, length: 0 };

    pub fn of(card: Card) -> Self {
        Self { foot: card.suit() as u8 * 16 + card.rank(), length: 1 }
    }

    /// The code of the card that this run would join. For a King it is no card's code.
    pub fn parent(self) -> u8 {
        self.foot + self.length
    }

    pub fn foot_rank(self) -> u8 {
        self.foot % 16
    }

    /// The rank that this run fits on.
    pub fn parent_rank(self) -> u8 {
        self.parent() % 16
    }

    pub fn fits_on(self, below: Self) -> bool {
        self.parent_rank() == below.foot_rank()
    }

    /// Whether landing on that run makes a sequence.
    pub fn finishes(self, below: Self) -> bool {
        (self.parent() == below.foot) & (self.length + below.length == KING)
    }

    pub fn is_headed_by_king(self) -> bool {
        self.parent_rank() > KING
    }

    /// The set of its cards.
    pub fn cards(self) -> u64 {
        ((1 << self.length) - 1) << self.foot
    }

    /// The set of just its highest card, which is empty for [`Self::NONE`].
    pub fn head(self) -> u64 {
        1 << self.parent() >> 1
    }

    /// The last `count` cards.
    pub fn tail(self, count: u8) -> Self {
        Self { foot: self.foot, length: count }
    }

    /// What is left when the last `count` cards go.
    pub fn without(self, count: u8) -> Self {
        Self { foot: self.foot + count, length: self.length - count }
    }
}
