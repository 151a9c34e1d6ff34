//! The coach's compact position, and the moves worth trying in it.

use engine::{Card, Move, View};

use super::column::{ColumnId, Columns, KING, scramble};

const MOST_COLUMNS: usize = 10;

/// The columns of a view, or of a position that visible moves reach from it.
#[derive(Clone, Copy)]
pub struct Table {
    ids: [ColumnId; MOST_COLUMNS],
    width: u8,
    /// Where the Free Column is.
    free: Option<u8>,
    /// The sequences finished, those in the view included.
    pub sequences: u8,
}

impl Table {
    pub fn read(view: &View, columns: &mut Columns) -> Self {
        Self {
            ids: std::array::from_fn(|column| columns.read(view.column(column))),
            width: view.columns().len() as u8,
            free: view.variant().mode().free_column().map(|column| column as u8),
            sequences: view.sequences().len() as u8,
        }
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

    /// How many columns are empty.
    pub fn gaps(&self) -> usize {
        self.columns().iter().filter(|&&id| id == ColumnId::EMPTY).count()
    }

    /// Whether a card has turned up since the view.
    pub fn has_turned(&self) -> bool {
        self.columns().iter().any(|id| id.is_turned())
    }

    /// A hash that ignores the order of the columns, apart from the Free Column.
    pub fn key(&self, columns: &Columns) -> u64 {
        let free = self.free_column().map_or(0, |id| scramble(columns[id].key));
        self.columns().iter().fold(free, |key, &id| key.wrapping_add(columns[id].key))
    }

    /// Lists the moves worth trying. A run is split only to make a longer one or, if `must_fill`, to fill a gap.
    pub fn list_moves(&self, columns: &Columns, must_fill: bool, moves: &mut Vec<Move>) {
        moves.clear();
        let is_gap = |&column: &u8| self.column(column) == ColumnId::EMPTY;
        // Empty columns are all alike, except that the Free Column is never dealt to.
        let gap = (0..self.width).filter(|&column| Some(column) != self.free).find(is_gap);
        let free_gap = self.free.filter(is_gap);
        for from in 0..self.width {
            let source = &columns[self.column(from)].shape;
            if source.run == 0 {
                continue;
            }
            for to in 0..self.width {
                let target = &columns[self.column(to)].shape;
                let count = target.rank.wrapping_sub(source.rank);
                let lengthens = || target.suit == source.suit && target.run + count > source.run;
                if count == source.run || (1..source.run).contains(&count) && lengthens() {
                    moves.push(Move { from, to, count });
                }
            }
            if let Some(to) = gap {
                if columns.take(self.column(from), source.run) != ColumnId::EMPTY || Some(from) == self.free {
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
        next.ids[usize::from(from)] = columns.take(self.column(from), count);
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
        self.ids[usize::from(column)] = if finishes { columns.take(grown, KING) } else { grown };
        self.sequences += u8::from(finishes);
    }
}
