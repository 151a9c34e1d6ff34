//! Recognises most lost endings without searching them.

use super::run::KING;
use super::table::{Position, Table};

/// Whether everything is dealt, and no moves can ever empty a column or finish a sequence.
///
/// It plays an easier game, in which a rank once exposed takes any number of runs for ever. Splitting a run gains
/// nothing there, since it exposes only the rank that it needed. What can't be uncovered in that game can't be
/// uncovered in the real one.
pub fn is_deadlocked(table: &Table, position: &Position) -> bool {
    if position.piles != 0 {
        return false;
    }
    let mut columns = position.columns;
    let (mut exposed_ranks, mut uncovered) = (0u16, 0u64);
    loop {
        let before = exposed_ranks;
        for id in &mut columns[..table.width] {
            loop {
                let column = &table.columns[*id];
                if column.runs == 0 {
                    return false;
                }
                exposed_ranks |= 1 << column.run.foot_rank();
                uncovered |= column.run.cards();
                if exposed_ranks >> column.run.parent_rank() & 1 == 0 {
                    break;
                }
                *id = column.under;
            }
        }
        if exposed_ranks == before {
            return (0..4).all(|suit| ((uncovered >> (16 * suit)) as u16).count_ones() < KING.into());
        }
    }
}
