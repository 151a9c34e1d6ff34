//! Columns, stored once each however many positions share them.
//!
//! A column is a card on top of a shorter column. So taking cards off is following a link, and putting a card on is a
//! look-up after the first time, when the new column is appraised.

use std::ops::Index;

use engine::{Card, Slot};

use super::ranks::{KING, SUITS};
use super::value::{Appraiser, Shape};

const MOST_DOWN: u8 = 5;
const CARDS: usize = KING as usize * SUITS;

/// Names a column in [`Columns`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ColumnId(u32);

impl ColumnId {
    pub const EMPTY: Self = Self(0);
    /// A column whose only card has just turned up.
    pub const LAST_TURNED: Self = Self(1);

    /// Whether the column ends in a card that the plan has turned up. Being unknown, it neither moves nor takes a card.
    pub fn is_turned(self) -> bool {
        (1..=u32::from(MOST_DOWN)).contains(&self.0)
    }

    /// A number below [`Columns::count`].
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

pub struct Column {
    pub shape: Shape,
    pub value: i32,
    /// A hash of the cards.
    pub key: u64,
    /// The column without its exposed card.
    below: ColumnId,
    /// The column with a card that fits, by suit. `EMPTY` until it is first needed.
    above: [ColumnId; SUITS],
}

/// Every column that a search has met.
pub struct Columns<'a> {
    pub appraiser: Appraiser<'a>,
    all: Vec<Column>,
    /// The columns with a single face-up card, by face-down count and card. `EMPTY` until first needed.
    singles: [[ColumnId; CARDS]; MOST_DOWN as usize + 1],
}

impl<'a> Columns<'a> {
    pub fn new(appraiser: Appraiser<'a>) -> Self {
        let singles = [[ColumnId::EMPTY; CARDS]; MOST_DOWN as usize + 1];
        let mut columns = Self { appraiser, all: Vec::with_capacity(512), singles };
        for down in 0..=MOST_DOWN {
            columns.store(Shape::bare(down), scramble(down.into()), ColumnId::EMPTY);
        }
        columns
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    /// The column that a view shows.
    pub fn read(&mut self, slots: &[Slot]) -> ColumnId {
        let down = slots.iter().filter(|slot| slot.card().is_none()).count();
        slots.iter().filter_map(|slot| slot.card()).fold(ColumnId(down as u32), |id, card| self.deal(id, card))
    }

    /// The column with any card added.
    pub fn deal(&mut self, id: ColumnId, card: Card) -> ColumnId {
        let (rank, suit) = (card.rank(), card.suit() as u8);
        if self[id].shape.rank == rank + 1 { self.put(id, rank, suit) } else { self.extend(id, rank, suit) }
    }

    /// The column with a card added that fits on it, or is its first.
    pub fn put(&mut self, id: ColumnId, rank: u8, suit: u8) -> ColumnId {
        if *self.link(id, rank, suit) == ColumnId::EMPTY {
            *self.link(id, rank, suit) = self.extend(id, rank, suit);
        }
        *self.link(id, rank, suit)
    }

    /// The column without its last cards.
    pub fn take(&self, id: ColumnId, count: u8) -> ColumnId {
        (0..count).fold(id, |id, _| self[id].below)
    }

    fn link(&mut self, id: ColumnId, rank: u8, suit: u8) -> &mut ColumnId {
        match self.singles.get_mut(id.0 as usize) {
            Some(singles) => &mut singles[usize::from(suit * KING + rank - 1)],
            None => &mut self.all[id.0 as usize].above[usize::from(suit)],
        }
    }

    fn extend(&mut self, id: ColumnId, rank: u8, suit: u8) -> ColumnId {
        let shape = self.appraiser.cover(&self[id].shape, rank, suit);
        self.store(shape, scramble(self[id].key ^ u64::from(suit * KING + rank)), id)
    }

    fn store(&mut self, shape: Shape, key: u64, below: ColumnId) -> ColumnId {
        let value = self.appraiser.column(&shape);
        self.all.push(Column { shape, value, key, below, above: [ColumnId::EMPTY; SUITS] });
        ColumnId(self.all.len() as u32 - 1)
    }
}

impl Index<ColumnId> for Columns<'_> {
    type Output = Column;

    fn index(&self, id: ColumnId) -> &Column {
        &self.all[id.0 as usize]
    }
}

/// One step of SplitMix64.
pub fn scramble(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
