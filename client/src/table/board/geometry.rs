//! Where things lie on the felt. The style sheets choose the lengths, and the page reads them off.

/// What shows of a folded card, in card widths, and the least that a finger can still take hold of.
const FOLD_SHARE: f32 = 0.09;
const LEAST_FOLD: f32 = 5.0;
/// Face-down cards give way once the others are within this many times of the least that can be read.
const COMFORT: f32 = 1.1;

/// In CSS pixels, from the top left of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// A line of places: the first, and the step from each to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Row {
    pub first: Point,
    pub step: Point,
}

impl Row {
    pub(crate) fn at(self, index: usize) -> Point {
        Point { x: self.first.x + self.step.x * index as f32, y: self.first.y + self.step.y * index as f32 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Geometry {
    /// Where each column's first card lies.
    pub columns: Row,
    pub piles: Row,
    pub finished: Row,
    pub card: Point,
    /// How far below a column's first card its last may start.
    pub room: f32,
    /// The least of a covered card that shows its rank and suit, and the most that is worth showing.
    pub readable: f32,
    pub roomy: f32,
    /// The least and the most that shows of a face-down card.
    pub least_back_step: f32,
    pub back_step: f32,
    /// What every motion's length is multiplied by. At 0 the cards jump, and never perform.
    pub pace: f32,
}

/// Which strip of the table a card is in, how many cards of each kind lie under it, and how many in the whole strip.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fan {
    pub strip: usize,
    pub down_under: usize,
    pub up_under: usize,
    pub down: usize,
    pub up: usize,
    /// Of the face-up ones.
    pub folded_under: usize,
    pub folded: usize,
}

impl Geometry {
    /// The face-up cards close up, and the face-down ones give way before any can't be read. `style/card.css` does
    /// the same for the server's page, where nothing is folded.
    pub(crate) fn place(&self, fan: Fan) -> Point {
        let (down, gaps) = (fan.down as f32, fan.up.saturating_sub(1 + fan.folded) as f32);
        let room = self.room - fan.folded as f32 * self.fold_step();
        let for_backs = room - gaps * self.readable * COMFORT;
        let down_step = (for_backs / down.max(1.0)).min(self.back_step).max(self.least_back_step);
        let up_step = ((room - down * down_step) / gaps.max(1.0)).min(self.roomy);
        let top = self.columns.at(fan.strip);
        let ups = (fan.up_under - fan.folded_under) as f32 * up_step + fan.folded_under as f32 * self.fold_step();
        Point { y: top.y + fan.down_under as f32 * down_step + ups, ..top }
    }

    /// Whether a column's cards, with this many folded, lie too close to be read.
    pub(crate) fn squeezes(&self, (down, up): (usize, usize), folded: usize) -> bool {
        let closed = down as f32 * self.least_back_step + folded as f32 * self.fold_step();
        closed + up.saturating_sub(1 + folded) as f32 * self.readable > self.room + 1.0
    }

    fn fold_step(&self) -> f32 {
        (self.card.x * FOLD_SHARE).max(LEAST_FOLD)
    }

    /// How many face-up cards fit in a column and can all be read.
    pub(crate) fn readable_cards(&self) -> usize {
        1 + (self.room / self.readable.max(1.0)) as usize
    }

    /// Each column reaches halfway to its neighbours, and a little above and below the table.
    pub(crate) fn column_at(&self, point: Point, columns: usize) -> Option<usize> {
        const MARGIN: f32 = 60.0;
        let Row { first, step } = self.columns;
        let across = (point.x - first.x + (step.x - self.card.x) / 2.0) / step.x;
        let is_level = (-MARGIN..self.room + self.card.y + MARGIN).contains(&(point.y - first.y));
        Some(across as usize).filter(|&column| is_level && across >= 0.0 && column < columns)
    }
}
