//! Which moves to try from a position.

use engine::Move;

use super::run::Run;
use super::table::{MOST_COLUMNS, Position, Table, members};

/// Every legal move.
pub fn all(table: &Table, position: &Position, mut visit: impl FnMut(Move)) {
    for (from, source) in (0..).zip(table.columns_of(position)) {
        for (to, target) in (0..).zip(table.columns_of(position)).filter(|&(to, _)| to != from) {
            let fitting = target.run.foot_rank().saturating_sub(source.run.foot_rank());
            if target.runs == 0 {
                (1..=source.run.length).for_each(|count| visit(Move { from, to, count }));
            } else if (1..=source.run.length).contains(&fitting) {
                visit(Move { from, to, count: fitting });
            }
        }
    }
}

/// The moves that most wins are made of: whole runs, and splits that make a longer run.
#[inline]
pub fn promising(table: &Table, position: &Position, mut visit: impl FnMut(Move)) {
    let mut runs = [Run::NONE; MOST_COLUMNS];
    // Empty columns come under rank 0.
    let mut showing = [0u16; 16];
    let mut feet = 0u64;
    for (index, column) in table.columns_of(position).enumerate() {
        runs[index] = column.run;
        showing[usize::from(column.run.foot_rank())] |= 1 << index;
        feet |= 1 << column.run.foot;
    }
    let first_gap = showing[0] & showing[0].wrapping_neg();
    for (from, column) in (0..).zip(table.columns_of(position)).filter(|(_, column)| column.runs > 0) {
        let run = column.run;
        let gap = if column.runs > 1 { first_gap } else { 0 };
        for to in members(showing[usize::from(run.parent_rank())] | gap) {
            visit(Move { from, to, count: run.length });
        }
        if run.without(1).cards() & feet != 0 {
            for (to, other) in (0..).zip(runs) {
                if run.foot < other.foot && other.foot < run.parent() && run.parent() < other.parent() {
                    visit(Move { from, to, count: other.foot - run.foot });
                }
            }
        }
    }
}

/// The cheapest move into a gap that doesn't open another.
pub fn filler(table: &Table, position: &Position, to: u8) -> Option<Move> {
    let sources = (0..).zip(table.columns_of(position)).filter(|(_, column)| column.runs > 1 || column.run.length > 1);
    let fillers =
        sources.map(|(from, column)| Move { from, to, count: if column.runs > 1 { column.run.length } else { 1 } });
    fillers.min_by_key(|&filler| table.cost_of_move(position, filler))
}
