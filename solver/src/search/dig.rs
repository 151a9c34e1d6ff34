//! How deep the columns could be dug in an easier game, where a card once exposed takes any number of runs for ever.

use super::column::{Column, ColumnId};
use super::run::KING;
use super::table::{MOST_COLUMNS, Position, Table};

/// The part of a card's code that must be right for a run to go on it.
const RANK: u8 = 0x0F;
const RANK_AND_SUIT: u8 = 0x3F;

/// How many runs could join their own suit, one making way for the next.
#[inline]
pub fn chain_of_joins(table: &Table, position: &Position) -> i32 {
    let mut joins = 0;
    dig::<RANK_AND_SUIT>(table, position, |_| joins += 1);
    joins
}

/// How many runs could leave a card that they don't fit.
pub fn movable_misfits(table: &Table, position: &Position) -> i32 {
    let mut misfits = 0;
    dig::<RANK>(table, position, |column| misfits += i32::from(!column.fits));
    misfits
}

/// Whether everything is dealt, and no moves can ever empty a column or finish a sequence.
///
/// Until one of those happens, what can't be uncovered in the easier game can't be uncovered in the real one.
/// Splitting a run is no way out, since it exposes only the rank that it needed.
pub fn is_deadlocked(table: &Table, position: &Position) -> bool {
    if position.piles != 0 {
        return false;
    }
    let mut uncovered = 0;
    let dug = dig::<RANK>(table, position, |column| uncovered |= column.run.cards());
    let uncovered = dug.iter().fold(uncovered, |cards, &id| cards | table.columns[id].run.cards());
    let has_whole_suit = (0..4).any(|suit| ((uncovered >> (16 * suit)) as u16).count_ones() == KING.into());
    !has_whole_suit && !dug[..table.width].contains(&ColumnId::EMPTY)
}

/// Lifts every run that has somewhere to go, and returns what is left.
#[inline]
fn dig<const MATCH: u8>(table: &Table, position: &Position, mut lift: impl FnMut(&Column)) -> [ColumnId; MOST_COLUMNS] {
    // Code 0 is no card: it is an empty column's foot and parent.
    let foot = |id: ColumnId| 1u64 << (table.columns[id].run.foot & MATCH) & !1;
    let mut columns = position.columns;
    let mut exposed = columns.iter().fold(0, |cards, &id| cards | foot(id));
    loop {
        let before = exposed;
        for id in &mut columns {
            while exposed >> (table.columns[*id].run.parent() & MATCH) & 1 == 1 {
                lift(&table.columns[*id]);
                *id = table.columns[*id].under;
                exposed |= foot(*id);
            }
        }
        if exposed == before {
            return columns;
        }
    }
}
