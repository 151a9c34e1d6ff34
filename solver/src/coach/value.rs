//! How good a column looks: a weighted sum over its cards.

use super::census::Census;
use super::ranks::{KING, Ranks};
use super::weights::Weights;

/// All that the coach needs to know of a column, built up a card at a time.
#[derive(Clone, Copy, Default)]
pub struct Shape {
    /// The exposed card's rank, or 0 if no card is face up.
    pub rank: u8,
    pub suit: u8,
    /// How many cards can move together.
    pub run: u8,
    /// The cards that aren't face up.
    pub down: u8,
    pub up: u8,
    /// Cards on one that they don't fit.
    pub breaks: u8,
    /// Cards that fit on one of another suit, in all and since the last break.
    pub mixes: u8,
    pub last_mixes: u8,
    pub has_king: bool,
    pub ranks: Outlook,
    /// The summed worth of how each card lies on the one beneath.
    lie: i32,
}

impl Shape {
    /// A column with no card face up.
    pub fn bare(down: u8) -> Self {
        Self { down, ..Self::default() }
    }

    /// The cards that lie on the next of their suit.
    pub fn joins(&self) -> u8 {
        self.up.saturating_sub(1 + self.breaks + self.mixes)
    }

    /// Whether one move could empty the column.
    pub fn is_lone_run(&self) -> bool {
        self.down == 0 && self.up == self.run
    }
}

/// The ranks that decide what can move, in a column or on the whole table.
#[derive(Clone, Copy, Default)]
pub struct Outlook {
    pub exposed: Ranks,
    /// The first cards of runs.
    pub heads: Ranks,
    /// Heads with nothing beneath them.
    pub lone_heads: Ranks,
    /// Cards that lie on a face-down card or one that they don't fit.
    pub strays: Ranks,
    pub stray_heads: Ranks,
}

/// Applies the weights.
#[derive(Clone, Copy)]
pub struct Appraiser<'a> {
    pub weights: &'a Weights,
    pub census: &'a Census,
}

impl Appraiser<'_> {
    /// The shape of a column with one more card.
    pub fn cover(self, below: &Shape, rank: u8, suit: u8) -> Shape {
        let exposed = Ranks::only(rank);
        let has_king = below.has_king || rank == KING;
        let ranks = Outlook { exposed, heads: exposed, strays: below.ranks.strays, ..Outlook::default() };
        let mut shape = Shape { rank, suit, run: 1, up: below.up + 1, has_king, ranks, ..*below };
        let fits = below.rank == rank + 1;
        if fits && below.suit == suit {
            shape.run += below.run;
            shape.ranks = Outlook { exposed, ..below.ranks };
            shape.lie += self.suited(below);
        } else if fits {
            shape.mixes += 1;
            shape.last_mixes += 1;
            shape.lie += self.mixed(below);
        } else if below.up + below.down == 0 {
            shape.ranks.lone_heads = exposed;
            shape.lie += self.weights.base_rank * i32::from(rank) + when(rank == KING, self.weights.base_king);
        } else {
            shape.ranks.strays |= exposed;
            shape.ranks.stray_heads = exposed;
            shape.lie += self.stray(below, rank);
            if below.up > 0 {
                shape.breaks += 1;
                shape.last_mixes = 0;
                shape.lie += self.broken(below, rank);
            }
        }
        shape
    }

    fn suited(self, below: &Shape) -> i32 {
        let w = self.weights;
        w.suited
            + w.suited_length * i32::from(below.run)
            + w.suited_rank * from_middle(below.rank)
            + when(below.ranks.heads == Ranks::only(KING), w.suited_king)
            + when(self.census.is_full(below.suit), w.suited_full)
    }

    fn mixed(self, below: &Shape) -> i32 {
        let w = self.weights;
        w.mixed
            + w.mixed_rank * from_middle(below.rank)
            + w.mixed_down * i32::from(below.down)
            + w.mixed_again * i32::from(below.last_mixes)
            + when(below.has_king, w.mixed_king)
    }

    fn broken(self, below: &Shape, rank: u8) -> i32 {
        let w = self.weights;
        w.broken
            + when(rank > below.rank, w.broken_rising)
            + w.broken_down * i32::from(below.down)
            + w.broken_up * i32::from(below.up)
            + w.broken_again * i32::from(below.breaks)
            + w.covered_rank * from_middle(below.rank)
            + when(below.rank == 1, w.covered_ace)
            + w.covered_demand * self.census.surplus(below.rank - 1)
    }

    fn stray(self, below: &Shape, rank: u8) -> i32 {
        let w = self.weights;
        w.stray_rank * from_middle(rank)
            + when(rank == KING, w.stray_king + w.stray_king_depth * i32::from(below.down + below.breaks))
            + w.stray_surplus * self.census.surplus(rank)
    }

    /// A column's value.
    pub fn column(self, shape: &Shape) -> i32 {
        let w = self.weights;
        let face_down = |down: i32| w.down * down + w.down_squared * down * down + when(down > 0, w.down_any);
        let down = i32::from(shape.down);
        if shape.up == 0 {
            return when(down > 0, face_down(down - 1) + w.turned + when(down == 1, w.turned_last));
        }
        let work = 2 + 2 * i32::from(shape.breaks) + i32::from(shape.mixes) + when(shape.has_king, 4);
        shape.lie
            + face_down(down)
            + when(shape.down + shape.breaks == 0, w.orderly)
            + w.clearable * 2 / (work + 2 * down)
            + when(down > 0, w.diggable * 2 / work)
            + when(shape.rank == 1, w.exposed_ace)
            + w.exposed_rank * from_middle(shape.rank)
            + w.exposed_run * i32::from(shape.run)
            + w.exposed_mixed * i32::from(shape.last_mixes)
    }
}

pub fn when(holds: bool, weight: i32) -> i32 {
    i32::from(holds) * weight
}

/// Centring ranks keeps a term's slope apart from its level, which makes tuning quicker.
fn from_middle(rank: u8) -> i32 {
    i32::from(rank) - 7
}
