//! Columns as immutable stacks of runs, shared between positions so that a move copies no cards.
//!
//! A face-down card is a run of its own even where it continues its neighbour. That is all that being face down means
//! to a solver, so nothing else records it.

use std::ops::Index;

use rustc_hash::FxHashMap;

use super::run::{KING, KINGS, Run};
use super::weights::Weights;

/// A handle to a column in [`Columns`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ColumnId(u32);

impl ColumnId {
    pub const EMPTY: Self = Self(0);
}

/// An exposed run and what lies under it, with totals over the whole column.
#[derive(Clone, Copy)]
pub struct Column {
    pub run: Run,
    pub under: ColumnId,
    /// The set of cards in it.
    pub cards: u64,
    pub hash: u32,
    /// Its share of the hash that [`super::crowd`] goes by.
    pub family: u16,
    pub cost: i16,
    pub runs: u8,
    /// Whether the exposed run lies on the next rank up.
    pub fits: bool,
}

impl Column {
    pub fn is_empty(&self) -> bool {
        self.runs == 0
    }

    pub fn has_king(&self) -> bool {
        self.cards & KINGS != 0
    }
}

/// What a run lying on a column adds to the hash of its position's family.
#[inline]
pub fn family_of(run: Run, below: &Column) -> u16 {
    let mixed = (u32::from(run.parent()) << 6 | u32::from(below.run.foot)).wrapping_mul(0x9E37_79B1);
    if run.fits_on(below.run) { 0 } else { ((mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 16) as u16 }
}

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
}

/// Every column that a search has made.
pub struct Columns {
    all: Vec<Column>,
    /// Each column by what it is made of, if none is to be made twice.
    handles: Option<FxHashMap<(ColumnId, Run), ColumnId>>,
    pub weights: Weights,
}

impl Columns {
    pub fn new(weights: Weights) -> Self {
        let (run, under) = (Run::NONE, ColumnId::EMPTY);
        let empty = Column { run, under, cards: 0, hash: 0, family: 0, cost: 0, runs: 0, fits: false };
        Self { all: vec![empty], handles: None, weights }
    }

    /// Gives equal columns equal handles, which is slower. It must never be truncated.
    pub fn unique(weights: Weights) -> Self {
        Self { handles: Some(FxHashMap::default()), ..Self::new(weights) }
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn reserve(&mut self, columns: usize) {
        self.all.reserve_exact(columns);
    }

    /// Forgets the columns made since there were `len`.
    pub fn truncate(&mut self, len: usize) {
        self.all.truncate(len);
    }

    /// Lays a run on a column without joining them.
    #[inline]
    pub fn stack(&mut self, under: ColumnId, run: Run) -> ColumnId {
        let new = ColumnId(self.all.len() as u32);
        let id = self.handles.as_mut().map_or(new, |handles| *handles.entry((under, run)).or_insert(new));
        if id != new {
            return id;
        }
        let below = &self[under];
        let mixed = u64::from(below.hash) << 16 | u64::from(run.foot) << 8 | u64::from(run.length);
        let mixed = mixed.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let column = Column {
            run,
            under,
            cards: below.cards | run.cards(),
            hash: ((mixed ^ mixed >> 32).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 32) as u32,
            family: below.family.wrapping_add(family_of(run, below)),
            cost: below.cost + self.weights.of_run(run, below) as i16,
            runs: below.runs + 1,
            fits: run.fits_on(below.run),
        };
        self.all.push(column);
        new
    }

    /// The column after a run lands on it, less the sequence if that finishes one.
    #[inline]
    pub fn put(&mut self, id: ColumnId, run: Run) -> ColumnId {
        let Column { run: exposed, under, .. } = self[id];
        if run.parent() != exposed.foot {
            return self.stack(id, run);
        }
        let length = run.length + exposed.length;
        if length == KING { under } else { self.stack(under, Run { foot: run.foot, length }) }
    }

    /// The column after `count` cards of its exposed run leave.
    #[inline]
    pub fn take(&mut self, id: ColumnId, count: u8) -> ColumnId {
        let Column { run, under, .. } = self[id];
        if count == run.length { under } else { self.stack(under, run.without(count)) }
    }

    /// What [`Self::put`] would add to the cost of a column with this toll on each run.
    #[inline]
    pub fn cost_of_putting(&self, column: &Column, run: Run, toll: i32) -> i32 {
        if run.parent() != column.run.foot {
            self.weights.of_run(run, column) + toll
        } else if run.length + column.run.length == KING {
            self.cost_of_lifting(column) - toll
        } else {
            0
        }
    }

    /// What taking away the whole exposed run would add to the column's cost.
    #[inline]
    pub fn cost_of_lifting(&self, column: &Column) -> i32 {
        (self[column.under].cost - column.cost).into()
    }
}

impl Index<ColumnId> for Columns {
    type Output = Column;

    fn index(&self, id: ColumnId) -> &Column {
        &self.all[id.0 as usize]
    }
}
