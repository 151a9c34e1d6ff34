//! How far from a win a position looks: a cost for each run, by what it lies on, less what its prospects are worth.
//!
//! A misfit is a run that lies on a card it couldn't have been moved to, as dealing leaves most of them.

use super::column::Column;
use super::crowd::family_of;
use super::dig;
use super::run::Run;
use super::surface::Surface;
use super::table::{MOST_COLUMNS, Position, Table};

/// What each feature of a position costs, or if it is negative, what the feature is worth.
#[derive(Clone, Copy)]
pub struct Weights {
    /// A run at the bottom of a column.
    pub base: i32,
    /// The same, when a King heads it.
    pub king_base: i32,
    /// A run on the next rank up that it hasn't joined.
    pub fit: i32,
    /// A run on any other card.
    pub misfit: i32,
    /// Extra for a misfit headed by a King.
    pub king: i32,
    /// Extra for a misfit on a lower card, or one of its own rank.
    pub rising: i32,
    /// Extra for a misfit on an Ace, which had no use as an exposed card.
    pub on_ace: i32,
    /// Extra for a misfit anywhere above a King, whose column was hard to empty already.
    pub above_king: i32,
    /// Extra for a run that buries a card it could join.
    pub buries_parent: i32,

    /// An empty column. While there are piles to deal, only the first counts.
    pub gap: i32,
    /// Each exposed card that a run could join now.
    pub join: i32,
    /// Each run in [`dig::chain_of_joins`].
    pub chained_join: i32,
    /// Each exposed rank that a misfit could move to.
    pub landing: i32,
    /// Each card of the next pile that would join the run it lands on.
    pub dealt_join: i32,
    /// Each run in [`dig::movable_misfits`], just after a deal.
    pub movable_misfit: i32,

    /// Unless it is 0, this jogs the cost of each misfit, so that passes otherwise alike take different paths.
    pub salt: u32,
    /// Extra for each run in a column, which makes a pass dig there whatever else is on offer.
    pub tolls: [i32; MOST_COLUMNS],
}

/// Tuned for the fewest positions to a first win.
pub const QUICK: Weights = Weights {
    base: 38,
    king_base: 7,
    fit: 52,
    misfit: 50,
    king: -10,
    rising: 11,
    on_ace: -8,
    above_king: -10,
    buries_parent: 13,
    gap: -37,
    join: -4,
    chained_join: -9,
    landing: -12,
    dealt_join: -26,
    movable_misfit: -14,
    salt: 0,
    tolls: [0; MOST_COLUMNS],
};

/// Tuned for the fewest moves in a win.
pub const SHORT: Weights = Weights {
    base: 27,
    king_base: 5,
    fit: 50,
    misfit: 51,
    king: -16,
    rising: 5,
    on_ace: -9,
    above_king: -6,
    buries_parent: 11,
    gap: -31,
    join: 7,
    chained_join: -6,
    landing: -1,
    dealt_join: -19,
    movable_misfit: -4,
    ..QUICK
};

impl Weights {
    /// The cost of a run that lies on a column without joining it.
    #[inline]
    pub fn of_run(&self, run: Run, below: &Column) -> i32 {
        if below.is_empty() {
            return if run.is_headed_by_king() { self.king_base } else { self.base };
        }
        let buries = self.buries_parent * (below.cards >> run.parent() & 1) as i32;
        if run.fits_on(below.run) {
            return self.fit + buries;
        }
        self.misfit
            + buries
            + self.king * i32::from(run.is_headed_by_king())
            + self.rising * i32::from(run.parent_rank() > below.run.foot_rank())
            + self.on_ace * i32::from(below.run.foot_rank() == 1)
            + self.above_king * i32::from(below.has_king())
            + self.jog(run, below)
    }

    /// From -16 to 15, and the same wherever these two cards meet.
    #[inline]
    fn jog(&self, run: Run, below: &Column) -> i32 {
        if self.salt == 0 { 0 } else { u32::from(family_of(run, below)).wrapping_mul(self.salt).cast_signed() >> 27 }
    }

    /// What the next few moves promise. It takes the whole table to tell, so it is worked out once for a position
    /// and stands for all its children.
    #[inline]
    pub fn of_prospects(&self, table: &Table, position: &Position, surface: &Surface) -> i32 {
        let gaps = surface.gaps().count_ones() as i32;
        let joins = surface.joins().count_ones() as i32;
        let mut cost = self.join * joins + self.landing * surface.landings().count_ones() as i32;
        if joins > 0 {
            cost += self.chained_join * dig::chain_of_joins(table, position);
        }
        match table.next_piles(position).next() {
            Some(pile) => cost + self.gap * gaps.min(1) + self.dealt_join * surface.joined_by(table.pile(pile)),
            None => cost + self.gap * gaps,
        }
    }

    /// What the cards just dealt leave room for. It is too slow to work out after every move.
    pub fn of_fresh_deal(&self, table: &Table, position: &Position) -> i32 {
        self.movable_misfit * dig::movable_misfits(table, position)
    }
}
