//! The coach's compact position, and the moves worth trying in it.

use engine::{Card, Move, View};

use super::column::{ColumnId, Columns, scramble};
use super::ranks::{KING, SUITS, bits};

const MOST_COLUMNS: usize = 10;

/// The columns of a view, or of a position that visible moves reach from it.
#[derive(Clone, Copy)]
pub struct Position {
    ids: [ColumnId; MOST_COLUMNS],
    width: u8,
    /// Where the Free Column is.
    free: Option<u8>,
    /// No move into the Free Column is tried.
    pub keeps_bonus: bool,
    /// A hash that ignores the order of the columns, apart from the Free Column.
    pub key: u64,
    /// How many columns are empty.
    pub gaps: u8,
    /// How many cards have turned up since the view.
    pub turned: u8,
    /// The sequences finished, those in the view included.
    pub sequences: u8,
}

impl Position {
    pub fn read(view: &View, columns: &mut Columns) -> Self {
        let width = view.columns().len() as u8;
        let mut position = Self {
            ids: [ColumnId::EMPTY; MOST_COLUMNS],
            width,
            free: view.variant().mode().free_column().map(|column| column as u8),
            keeps_bonus: false,
            key: 0,
            gaps: width,
            turned: 0,
            sequences: view.sequences().len() as u8,
        };
        for (column, slots) in (0..).zip(view.columns()) {
            position.set(column, columns.read(slots), columns);
        }
        position
    }

    pub fn columns(&self) -> &[ColumnId] {
        &self.ids[..self.width.into()]
    }

    pub fn column(&self, column: u8) -> ColumnId {
        self.ids[usize::from(column)]
    }

    pub fn free_column(&self) -> Option<ColumnId> {
        self.free.map(|column| self.column(column))
    }

    pub fn is_free(&self, column: u8) -> bool {
        self.free == Some(column)
    }

    pub fn has_turned(&self) -> bool {
        self.turned > 0
    }

    /// Lists the moves worth trying. A run is split only to make a longer one or, if `must_fill`, to fill a gap.
    pub fn list_moves(&self, columns: &Columns, must_fill: bool, moves: &mut Vec<Move>) {
        moves.clear();
        // For each rank and each suit, a bit for each column that exposes it.
        let (mut exposing, mut suited) = ([0_u16; KING as usize + 2], [0_u16; SUITS]);
        for (column, &id) in self.columns().iter().enumerate() {
            exposing[usize::from(columns[id].shape.rank)] |= 1 << column;
            suited[usize::from(columns[id].shape.suit)] |= 1 << column;
        }
        let mut up_to = exposing;
        (1..up_to.len()).for_each(|rank| up_to[rank] |= up_to[rank - 1]);
        let is_gap = |&column: &u8| self.column(column) == ColumnId::EMPTY;
        // Empty columns are all alike, except that the Free Column is never dealt to.
        let gap = bits(exposing[0]).filter(|&column| Some(column) != self.free).find(is_gap);
        let free_gap = self.free.filter(is_gap).filter(|_| !self.keeps_bonus);

        for from in 0..self.width {
            let source = &columns[self.column(from)].shape;
            if source.run == 0 {
                continue;
            }
            let (tail, above_head) = (usize::from(source.rank), usize::from(source.rank + source.run));
            for to in bits(exposing[above_head] | up_to[above_head] & !up_to[tail] & suited[usize::from(source.suit)]) {
                let target = &columns[self.column(to)].shape;
                let count = target.rank - source.rank;
                if target.run + count > source.run {
                    moves.push(Move { from, to, count });
                }
            }
            if let Some(to) = gap {
                if !source.is_lone_run() || Some(from) == self.free {
                    moves.push(Move { from, to, count: source.run });
                }
                if must_fill && source.run > 1 {
                    moves.push(Move { from, to, count: 1 });
                }
            }
            moves.extend(free_gap.map(|to| Move { from, to, count: source.run }));
        }
    }

    /// The position after a legal move.
    pub fn after(&self, Move { from, to, count }: Move, columns: &mut Columns) -> Self {
        let source = columns[self.column(from)].shape;
        let ranks = (source.rank..source.rank + count).rev();
        let target = ranks.fold(self.column(to), |id, rank| columns.put(id, rank, source.suit));
        let mut next = *self;
        next.set(from, columns.take(self.column(from), count), columns);
        next.settle(to, target, columns);
        next
    }

    /// The position with a Draw Pile's showing card dealt to the first column.
    pub fn after_drawing(&self, card: Card, columns: &mut Columns) -> Self {
        let mut next = *self;
        next.settle(0, columns.deal(self.column(0), card), columns);
        next
    }

    /// Sets a column that has grown, less any sequence that it finishes.
    fn settle(&mut self, column: u8, grown: ColumnId, columns: &Columns) {
        let finishes = columns[grown].shape.run == KING;
        self.set(column, if finishes { columns.take(grown, KING) } else { grown }, columns);
        self.sequences += u8::from(finishes);
    }

    fn set(&mut self, column: u8, new: ColumnId, columns: &Columns) {
        let old = std::mem::replace(&mut self.ids[usize::from(column)], new);
        let key = |id: ColumnId| if Some(column) == self.free { scramble(columns[id].key) } else { columns[id].key };
        self.key = self.key.wrapping_add(key(new)).wrapping_sub(key(old));
        self.gaps = self.gaps + u8::from(new == ColumnId::EMPTY) - u8::from(old == ColumnId::EMPTY);
        self.turned = self.turned + u8::from(new.is_turned()) - u8::from(old.is_turned());
    }
}
