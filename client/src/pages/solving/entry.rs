//! Editing a table: the cursor, and what each key does there.

use engine::{Card, Sketch, SketchError, Suit};
use words::{Message, message, sentence};

use super::input::{COLUMNS, Edit, Spot};

/// More than any column can really hold.
const TALLEST: usize = 60;
pub const MOST_FACE_DOWN: usize = 5;

#[derive(Clone, Default)]
pub struct Entry {
    pub cursor: Spot,
    /// The player has put the cursor where it is, and has changed nothing since.
    pub is_pointed: bool,
    /// Nothing yet says how many deals are left.
    pub asks_for_deals: bool,
    /// How many finished sequences are to be named, and those that have been.
    naming: Option<(usize, Vec<Suit>)>,
}

impl Entry {
    /// With the cursor at the first card that is wanted.
    pub fn of(sketch: &Sketch) -> Self {
        let unknown = order(sketch).into_iter().find(|&spot| card_at(sketch, spot) == Some(None));
        let has_gaps = sketch.completed().is_err() && sketch.columns.iter().any(|column| column.cards.is_empty());
        let last_begun = sketch.columns.iter().rposition(|column| !column.cards.is_empty()).unwrap_or(0);
        let cursor = unknown.filter(|_| !has_gaps).unwrap_or(end_of(sketch, last_begun));
        Self { cursor, asks_for_deals: sketch.cards().next().is_none(), ..Self::default() }
    }

    /// The card at the cursor. Nothing if it adds to a column.
    pub fn card(&self, sketch: &Sketch) -> Option<Option<Card>> {
        card_at(sketch, self.cursor)
    }

    /// The card that one which is added would lie on, if that is face up.
    pub fn last_card(&self, sketch: &Sketch) -> Option<Card> {
        let column = sketch.columns.get(self.cursor.stack).filter(|_| self.card(sketch).is_none())?;
        *column.cards[column.face_down..].last()?
    }

    pub fn point(&mut self, spot: Spot, sketch: &Sketch) {
        let height = sketch.columns.get(spot.stack).map_or(sketch.stock.len(), |column| column.cards.len() + 1);
        if let Some(last) = height.checked_sub(1) {
            *self = Self { cursor: Spot { row: spot.row.min(last), ..spot }, is_pointed: true, ..Self::default() };
        }
    }

    /// Filling in the cards of a new deal or of the stock goes on to the next. Mending a column doesn't.
    pub fn put(&mut self, card: Card, sketch: &mut Sketch) {
        let (Spot { stack, row }, was) = (self.cursor, self.card(sketch));
        (self.is_pointed, sketch.done) = (false, None);
        let Some(was) = was else { return self.add(card, sketch) };
        let column = sketch.columns.get(stack);
        let is_covered = column.is_some_and(|column| (column.face_down..column.cards.len() - 1).contains(&row));
        cards_of(sketch, stack)[row] = Some(card);
        let mut spots = order(sketch);
        let place = spots.iter().position(|&spot| spot == self.cursor).unwrap_or(0);
        spots.rotate_left(place);
        let next = spots.into_iter().find(|&spot| card_at(sketch, spot) == Some(None));
        self.cursor = next.filter(|_| was.is_none() && !is_covered).unwrap_or(self.cursor);
    }

    pub fn edit(&mut self, edit: Edit, sketch: &mut Sketch) {
        let Spot { stack, row } = self.cursor;
        if !matches!(edit, Edit::Shift(..) | Edit::NextColumn) {
            (self.is_pointed, self.naming, sketch.done) = (false, None, None);
        }
        match edit {
            Edit::Suits(suits) => sketch.suits = Some(suits),
            Edit::DealsLeft(deals) => {
                // The last deals stay the last.
                sketch.stock.reverse();
                sketch.stock.resize(deals * COLUMNS, None);
                sketch.stock.reverse();
                (self.asks_for_deals, self.cursor) =
                    (false, if stack == COLUMNS { end_of(sketch, 0) } else { self.cursor });
            }
            Edit::FaceDown(count) => {
                let column = &mut sketch.columns[stack];
                let face_up = column.cards.split_off(column.face_down);
                column.cards.resize(count, None);
                column.cards.extend(face_up);
                column.face_down = count;
                self.cursor = end_of(sketch, stack);
            }
            Edit::RunOn(suit) => {
                let next = self.last_card(sketch).and_then(|last| Card::new(last.rank() - 1, suit));
                next.into_iter().for_each(|card| self.add(card, sketch));
            }
            Edit::Insert => {
                cards_of(sketch, stack).insert(row, None);
                match sketch.columns.get_mut(stack) {
                    Some(column) => column.face_down += usize::from(row < column.face_down),
                    None => _ = sketch.stock.pop(),
                }
            }
            Edit::Remove => {
                let cards = cards_of(sketch, stack);
                let row = row.min(cards.len() - 1);
                cards.remove(row);
                match sketch.columns.get_mut(stack) {
                    Some(column) => column.face_down -= usize::from(row < column.face_down),
                    None => sketch.stock.push(None),
                }
                self.cursor.row = row;
            }
            Edit::NextColumn => self.cursor = end_of(sketch, stack + 1),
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

    /// Whether an edit that depends on the cursor can be made there.
    pub fn allows(&self, edit: Edit, sketch: &Sketch) -> bool {
        let (Spot { stack, row }, column) = (self.cursor, sketch.columns.get(self.cursor.stack));
        match edit {
            Edit::FaceDown(_) => column.is_some(),
            Edit::Insert => {
                let has_room = |column: &engine::Stack| {
                    column.cards.len() < TALLEST && (row >= column.face_down || column.face_down < MOST_FACE_DOWN)
                };
                self.card(sketch).is_some() && column.is_none_or(has_room)
            }
            Edit::Remove => column.is_none_or(|column| !column.cards.is_empty()),
            Edit::NextColumn => stack + 1 < COLUMNS && self.card(sketch).is_none(),
            _ => true,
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

    /// True if it was asking.
    pub fn stop_naming(&mut self) -> bool {
        self.naming.take().is_some()
    }

    /// Completes the sketch, or says what is wrong with it. With nothing to say, it is asking which suits are finished.
    pub fn finish(&mut self, sketch: &mut Sketch) -> Result<(), Option<Message>> {
        let cause = match sketch.completed() {
            Ok(whole) => {
                *sketch = whole;
                return Ok(());
            }
            Err(cause) => cause,
        };
        sketch.done = None;
        Err(match cause {
            SketchError::DoneOpen(done) => {
                self.naming = Some((done, Vec::new()));
                None
            }
            SketchError::Pack { found, expected, .. } if found != expected && sketch.unknown() > 0 => {
                Some(message!(SolvingWrongCount, cards = found, deals = sketch.stock.len() / COLUMNS))
            }
            cause => Some(sentence(engine::ReadError::from(cause))),
        })
    }

    fn add(&mut self, card: Card, sketch: &mut Sketch) {
        let cards = cards_of(sketch, self.cursor.stack);
        if cards.len() < TALLEST {
            cards.push(Some(card));
            self.cursor.row = cards.len();
        }
    }
}

/// The places in the order that people come to know them: the face-up cards, the stock, and then the rest.
fn order(sketch: &Sketch) -> Vec<Spot> {
    let spots = |(stack, column): (usize, &engine::Stack)| (0..column.cards.len()).map(move |row| Spot { stack, row });
    let all = sketch.columns.iter().enumerate().flat_map(spots);
    let (face_down, face_up): (Vec<_>, Vec<_>) = all.partition(|spot| spot.row < sketch.columns[spot.stack].face_down);
    face_up
        .into_iter()
        .chain((0..sketch.stock.len()).map(|row| Spot { stack: COLUMNS, row }))
        .chain(face_down)
        .collect()
}

fn end_of(sketch: &Sketch, stack: usize) -> Spot {
    Spot { stack, row: sketch.columns[stack].cards.len() }
}

fn card_at(sketch: &Sketch, Spot { stack, row }: Spot) -> Option<Option<Card>> {
    sketch.columns.get(stack).map_or(&sketch.stock, |column| &column.cards).get(row).copied()
}

fn cards_of(sketch: &mut Sketch, stack: usize) -> &mut Vec<Option<Card>> {
    sketch.columns.get_mut(stack).map_or(&mut sketch.stock, |column| &mut column.cards)
}
