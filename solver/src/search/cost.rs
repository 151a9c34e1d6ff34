//! How far from a win a position looks. Each run costs something, according to what it lies on.

use super::column::Column;
use super::run::Run;

/// What each kind of disorder costs.
pub struct Weights {
    /// Each move or deal made so far.
    pub action: i32,
    /// A run at the bottom of a column.
    pub base: i32,
    /// The same, when a King heads it.
    pub king_base: i32,
    /// A run on the next rank up, in another suit.
    pub off_suit: i32,
    /// A run on a card that it doesn't fit, by how many such runs are under it.
    pub misfit: [i32; 8],
    /// Extra for a misfit headed by a King.
    pub king: i32,
    /// Extra for a run that buries a card it could join.
    pub buries_parent: i32,
}

/// For finding any win soon.
pub static QUICK: Weights =
    Weights { action: 2, base: 28, king_base: 14, off_suit: 14, misfit: [24; 8], king: 0, buries_parent: 2 };

/// For finding a short win.
pub static SHORT: Weights =
    Weights { action: 12, base: 28, king_base: 10, off_suit: 18, misfit: [24; 8], king: 0, buries_parent: 4 };

impl Weights {
    /// The cost of a run that lies on a column without joining it.
    #[inline]
    pub fn of_run(&self, run: Run, below: &Column) -> i32 {
        if below.runs == 0 {
            return if run.is_headed_by_king() { self.king_base } else { self.base };
        }
        let buries = self.buries_parent * (below.cards >> run.parent() & 1) as i32;
        if run.parent_rank() == below.run.foot_rank() {
            return self.off_suit + buries;
        }
        self.misfit[usize::from(below.misfits.min(7))] + self.king * i32::from(run.is_headed_by_king()) + buries
    }
}
