//! How deep the columns could be dug in an easier game, where a card once exposed takes any number of runs for ever.

use super::column::{Column, ColumnId};
use super::space::{Position, Space};

/// The part of a card's code that must be right for a run to go on it.
const RANK: u8 = 0x0F;
const RANK_AND_SUIT: u8 = 0x3F;

/// How many runs could join their own suit, one making way for the next.
#[inline]
pub fn chain_of_joins(space: &Space, position: &Position) -> i32 {
    let mut joins = 0;
    dig::<RANK_AND_SUIT>(space, position, |_| joins += 1);
    joins
}

/// How many runs could leave a card that they don't fit.
pub fn movable_misfits(space: &Space, position: &Position) -> i32 {
    let mut misfits = 0;
    dig::<RANK>(space, position, |column| misfits += i32::from(!column.fits));
    misfits
}

/// Lifts every run that has somewhere to go.
#[inline]
fn dig<const MATCH: u8>(space: &Space, position: &Position, mut lift: impl FnMut(&Column)) {
    // Code 0 is no card: it is an empty column's foot and parent.
    let foot = |id: ColumnId| 1u64 << (space.columns[id].run.foot & MATCH) & !1;
    let mut columns = position.columns;
    let mut exposed = columns.iter().fold(0, |cards, &id| cards | foot(id));
    loop {
        let before = exposed;
        for id in &mut columns {
            while exposed >> (space.columns[*id].run.parent() & MATCH) & 1 == 1 {
                lift(&space.columns[*id]);
                *id = space.columns[*id].under;
                exposed |= foot(*id);
            }
        }
        if exposed == before {
            return;
        }
    }
}
