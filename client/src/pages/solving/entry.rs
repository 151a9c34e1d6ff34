//! Entering a table: the cursor, and what each key does there.

use engine::{Card, Sketch, SketchError, Suit};
use words::{Message, sentence};

use super::input::{COLUMNS, Edit, Spot};

/// More than any column can really hold.
const TALLEST: usize = 60;

#[derive(Default)]
pub struct Entry {
    pub cursor: Spot,
    /// How many finished sequences are to be named, and those that have been.
    naming: Option<(usize, Vec<Suit>)>,
}

impl Entry {
    /// With the cursor at the first card that is wanted.
    pub fn of(sketch: &Sketch) -> Self {
        let unknown = order(sketch).into_iter().find(|&spot| card_at(sketch, spot) == Some(None));
        let has_gaps = sketch.completed().is_err() && sketch.columns.iter().any(|column| column.cards.is_empty());
        let last_begun = sketch.columns.iter().rposition(|column| !column.cards.is_empty()).unwrap_or(0);
        Self { cursor: unknown.filter(|_| !has_gaps).unwrap_or(end_of(sketch, last_begun)), naming: None }
    }

    /// The card at the cursor. Nothing if it adds to a column.
    pub fn card(&self, sketch: &Sketch) -> Option<Option<Card>> {
        card_at(sketch, self.cursor)
    }

    /// The card that would go on with the run at the end of the cursor's column.
    pub fn next_of_run(&self, sketch: &Sketch) -> Option<Card> {
        let last = (*sketch.columns.get(self.cursor.stack)?.cards.last()?).filter(|_| self.card(sketch).is_none())?;
        Card::new(last.rank() - 1, last.suit())
    }

    pub fn point(&mut self, spot: Spot, sketch: &Sketch) {
        let height = sketch.columns.get(spot.stack).map_or(sketch.stock.len(), |column| column.cards.len() + 1);
        if let Some(last) = height.checked_sub(1) {
            *self = Self { cursor: Spot { row: spot.row.min(last), ..spot }, naming: None };
        }
    }

    pub fn put(&mut self, card: Card, sketch: &mut Sketch) {
        if self.card(sketch).is_none() {
            return self.add(Some(card), sketch);
        }
        set(sketch, self.cursor, Some(card));
        let mut spots = order(sketch);
        let place = spots.iter().position(|&spot| spot == self.cursor).unwrap_or(0);
        spots.rotate_left(place);
        self.cursor = spots.into_iter().find(|&spot| card_at(sketch, spot) == Some(None)).unwrap_or(self.cursor);
    }

    /// Takes off the last card of the cursor's column, or forgets the card at the cursor or else the one before it.
    pub fn erase(&mut self, sketch: &mut Sketch) {
        if self.naming.take().is_some() {
            return;
        }
        if self.card(sketch) == Some(None) {
            let before = order(sketch).into_iter().take_while(|&spot| spot != self.cursor);
            self.cursor = before.filter(|&spot| card_at(sketch, spot) != Some(None)).last().unwrap_or(self.cursor);
        }
        let Spot { stack, row } = self.cursor;
        match sketch.columns.get_mut(stack) {
            Some(column) if column.cards.is_empty() => self.cursor = end_of(sketch, stack.saturating_sub(1)),
            Some(column) if row == column.cards.len() || (column.face_down..column.cards.len() - 1).contains(&row) => {
                column.cards.remove(row.min(column.cards.len() - 1));
                column.face_down = column.face_down.min(column.cards.len());
                (self.cursor, sketch.done) = (end_of(sketch, stack), None);
            }
            _ => set(sketch, self.cursor, None),
        }
    }

    pub fn edit(&mut self, edit: Edit, sketch: &mut Sketch) {
        let Spot { stack, row } = self.cursor;
        match edit {
            Edit::Suits(suits) => (sketch.suits, sketch.done) = (Some(suits), None),
            Edit::DealsLeft(deals) => {
                // The last deals stay the last.
                sketch.stock.reverse();
                sketch.stock.resize(deals * COLUMNS, None);
                sketch.stock.reverse();
                (sketch.done, self.cursor) = (None, if stack == COLUMNS { end_of(sketch, 0) } else { self.cursor });
            }
            Edit::FaceDown => self.add(None, sketch),
            Edit::RunOn => self.next_of_run(sketch).into_iter().for_each(|card| self.add(Some(card), sketch)),
            Edit::NextColumn => self.cursor = end_of(sketch, (stack + 1) % COLUMNS),
            Edit::Shift(across, down) if stack == COLUMNS => {
                match row.checked_add_signed(across + down * COLUMNS as isize) {
                    Some(row) => self.point(Spot { stack, row }, sketch),
                    None => self.cursor = end_of(sketch, row),
                }
            }
            Edit::Shift(0, 1) if self.card(sketch).is_none() => self.point(Spot { stack: COLUMNS, row: stack }, sketch),
            Edit::Shift(across, down) => {
                let stack = stack.saturating_add_signed(across).min(COLUMNS - 1);
                self.point(Spot { stack, row: row.saturating_add_signed(down) }, sketch);
            }
        }
    }

    /// How many finished sequences have yet to be named.
    pub fn to_name(&self) -> Option<usize> {
        self.naming.as_ref().map(|(all, named)| all - named.len())
    }

    /// True once it has named the last.
    pub fn name(&mut self, suit: Suit, sketch: &mut Sketch) -> bool {
        self.naming.iter_mut().for_each(|(_, named)| named.push(suit));
        sketch.done = self.naming.take_if(|(all, named)| named.len() == *all).map(|(_, named)| named);
        sketch.done.is_some()
    }

    /// Completes the sketch, or says what is wrong with it. With nothing to say, it is asking which suits are finished.
    pub fn finish(&mut self, sketch: &mut Sketch) -> Result<(), Option<Message>> {
        match sketch.completed() {
            Ok(whole) => *sketch = whole,
            Err(SketchError::DoneOpen(done)) => {
                self.naming = Some((done, Vec::new()));
                return Err(None);
            }
            Err(cause) => {
                sketch.done = None;
                return Err(Some(sentence(engine::ReadError::from(cause))));
            }
        }
        Ok(())
    }

    fn add(&mut self, card: Option<Card>, sketch: &mut Sketch) {
        let Some(column) = sketch.columns.get_mut(self.cursor.stack).filter(|column| column.cards.len() < TALLEST)
        else {
            return;
        };
        // An unknown card that is covered can only be face down.
        if card.is_none() || column.cards.last() == Some(&None) {
            column.face_down = column.cards.len() + usize::from(card.is_none());
        }
        column.cards.push(card);
        (self.cursor.row, sketch.done) = (column.cards.len(), None);
    }
}

/// The places in the order that people come to know them: the exposed cards, the stock, and then the rest.
fn order(sketch: &Sketch) -> Vec<Spot> {
    let heights = || sketch.columns.iter().map(|column| column.cards.len()).enumerate();
    let exposed = heights().filter_map(|(stack, height)| Some(Spot { stack, row: height.checked_sub(1)? }));
    let stock = (0..sketch.stock.len()).map(|row| Spot { stack: COLUMNS, row });
    let covered =
        heights().flat_map(|(stack, height)| (0..height.saturating_sub(1)).map(move |row| Spot { stack, row }));
    exposed.chain(stock).chain(covered).collect()
}

fn end_of(sketch: &Sketch, stack: usize) -> Spot {
    Spot { stack, row: sketch.columns[stack].cards.len() }
}

fn card_at(sketch: &Sketch, Spot { stack, row }: Spot) -> Option<Option<Card>> {
    sketch.columns.get(stack).map_or(&sketch.stock, |column| &column.cards).get(row).copied()
}

fn set(sketch: &mut Sketch, Spot { stack, row }: Spot, card: Option<Card>) {
    let Some(column) = sketch.columns.get_mut(stack) else { return sketch.stock[row] = card };
    column.cards[row] = card;
    if row + 1 == column.cards.len() {
        column.face_down = column.face_down.min(row);
    }
}
