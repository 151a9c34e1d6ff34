use engine::{Face, Move, View};

/// A card's place in a column.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    pub column: usize,
    pub row: usize,
}

impl Place {
    /// Stands for the exposed card of a column, however long that is.
    pub(crate) fn end_of(column: usize) -> Self {
        Self { column, row: usize::MAX }
    }

    pub(crate) fn head_of(view: &View, run: Move) -> Self {
        let column = run.from.into();
        Self { column, row: view.column(column).len().saturating_sub(run.count.into()) }
    }

    /// Whether this is `head`, or a card lying on it.
    pub(crate) fn is_in_run(self, head: Option<Self>) -> bool {
        head.is_some_and(|head| head.column == self.column && head.row <= self.row)
    }

    /// Whether the cards from here on can move together.
    pub(crate) fn heads_a_run(self, view: &View) -> bool {
        let length = view.column(self.column).len();
        (length - view.run_length(self.column)..length).contains(&self.row)
    }

    /// The move that takes the cards from here on to a column, whether or not it is legal.
    pub(crate) fn to(self, column: usize, view: &View) -> Move {
        let count = view.column(self.column).len().saturating_sub(self.row);
        Move { from: self.column as u8, to: column as u8, count: count as u8 }
    }

    /// The columns that the cards from here on may go to.
    pub(crate) fn destinations(self, view: &View) -> Vec<usize> {
        (0..view.columns().len()).filter(|&column| view.check(self.to(column, view)).is_ok()).collect()
    }
}

/// How many of a column's cards are face down, and how many are not.
pub(crate) fn counts(view: &View, column: usize) -> (usize, usize) {
    let slots = view.column(column);
    let down = slots.iter().take_while(|slot| slot.face == Face::Down).count();
    (down, slots.len() - down)
}
