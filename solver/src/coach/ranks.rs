use std::ops::{BitAnd, BitOrAssign};

pub const KING: u8 = 13;
pub const SUITS: usize = 4;

/// A set of ranks.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Ranks(u16);

impl Ranks {
    pub const NONE: Self = Self(0);

    pub fn only(rank: u8) -> Self {
        Self(1 << rank)
    }

    /// The ranks that fit on these.
    pub fn lower(self) -> Self {
        Self(self.0 >> 1 & !1)
    }

    /// The ranks that these fit on.
    pub fn higher(self) -> Self {
        Self(self.0 << 1 & !(2 << KING))
    }

    pub fn count(self) -> i32 {
        self.0.count_ones() as i32
    }

    pub fn iter(self) -> impl Iterator<Item = u8> {
        bits(self.0)
    }
}

impl BitOrAssign for Ranks {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Ranks {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// The places of the bits that are set, lowest first.
pub fn bits(mut set: u16) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        place
    })
}
