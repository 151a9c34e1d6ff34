//! What each feature of a position costs.
//!
//! A misfit is a run that lies on a card it couldn't have been moved to, as dealing leaves most of them.

use super::run::MOST_COLUMNS;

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
