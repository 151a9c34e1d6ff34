//! The exposed runs of a position, indexed so that moves can be found without trying every pair of columns.

use engine::Move;

use super::column::ColumnId;
use super::run::{MOST_COLUMNS, Run};
use super::space::{Position, Space, members};

/// The exposed runs, and sets drawn from them.
pub struct Surface {
    runs: [Run; MOST_COLUMNS],
    /// For each rank, the columns that expose it. Empty columns come under 0.
    showing: [u16; 16],
    /// The columns that hold more than one run.
    deep: u16,
    /// The exposed cards.
    feet: u64,
    /// The cards that exposed runs could join.
    parents: u64,
    exposed_ranks: u16,
    /// The ranks that misfits could move to.
    wanted_ranks: u16,
}

impl Surface {
    #[inline]
    pub fn of(space: &Space, position: &Position) -> Self {
        let (mut runs, mut showing) = ([Run::NONE; MOST_COLUMNS], [0; 16]);
        let (mut deep, mut feet, mut parents, mut exposed_ranks, mut wanted_ranks) = (0, 0, 0, 0, 0);
        for (index, &id) in position.columns.iter().enumerate() {
            let column = &space.columns[id];
            runs[index] = column.run;
            showing[usize::from(column.run.foot_rank())] |= 1 << index;
            deep |= u16::from(column.under != ColumnId::EMPTY) << index;
            feet |= 1 << column.run.foot;
            parents |= 1 << column.run.parent();
            exposed_ranks |= 1 << column.run.foot_rank();
            wanted_ranks |= u16::from(!column.fits) << column.run.parent_rank();
        }
        showing[0] &= (1 << space.width) - 1;
        Self { runs, showing, deep, feet: feet & !1, parents, exposed_ranks: exposed_ranks & !1, wanted_ranks }
    }

    /// The empty columns.
    pub fn gaps(&self) -> u16 {
        self.showing[0]
    }

    /// The exposed cards that a run could join.
    pub fn joins(&self) -> u64 {
        self.feet & self.parents
    }

    /// The exposed ranks that a misfit could move to.
    pub fn landings(&self) -> u16 {
        self.exposed_ranks & self.wanted_ranks
    }

    /// How many cards of a pile would join the runs that they land on.
    pub fn joined_by(&self, pile: &[Run]) -> i32 {
        pile.iter().zip(self.runs).map(|(card, run)| i32::from(card.parent() == run.foot)).sum()
    }

    /// The moves that most wins are made of: whole runs, and splits that make a longer run.
    #[inline]
    pub fn promising_moves(&self, mut visit: impl FnMut(Move)) {
        let (mut movable, mut splittable) = (0, 0);
        for (index, run) in self.runs.iter().enumerate() {
            movable |= (self.exposed_ranks >> run.parent_rank() & 1) << index;
            splittable |= u16::from(run.cards() & !(1 << run.foot) & self.feet != 0) << index;
        }
        let run_of = |column: u8| self.runs[usize::from(column)];
        for from in members(movable) {
            for to in members(self.showing[usize::from(run_of(from).parent_rank())]) {
                visit(Move { from, to, count: run_of(from).length });
            }
        }
        if let Some(to) = members(self.gaps()).next() {
            members(self.deep).for_each(|from| visit(Move { from, to, count: run_of(from).length }));
        }
        for from in members(splittable) {
            let run = run_of(from);
            for (to, other) in (0..).zip(self.runs) {
                if (run.foot < other.foot) & (other.foot < run.parent()) & (run.parent() < other.parent()) {
                    visit(Move { from, to, count: other.foot - run.foot });
                }
            }
        }
    }

    /// Every legal move.
    pub fn all_moves(&self, mut visit: impl FnMut(Move)) {
        for (from, run) in (0..).zip(self.runs) {
            for count in 1..=run.length {
                let targets = self.showing[usize::from(run.tail(count).parent_rank())] | self.gaps();
                members(targets).for_each(|to| visit(Move { from, to, count }));
            }
        }
    }
}
