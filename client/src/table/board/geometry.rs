//! Where things lie on the felt. The style sheets choose the lengths, and the page reads them off.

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
}

impl Geometry {
    /// Face-down cards give way first, then the face-up ones close up. `style/card.css` does the same for the
    /// server's page.
    pub(crate) fn place(&self, fan: Fan) -> Point {
        let (down, gaps) = (fan.down as f32, fan.up.saturating_sub(1) as f32);
        let down_step = ((self.room - gaps * self.roomy) / down.max(1.0)).min(self.back_step).max(self.least_back_step);
        let up_step = ((self.room - down * down_step) / gaps.max(1.0)).min(self.roomy);
        let top = self.columns.at(fan.strip);
        Point { y: top.y + fan.down_under as f32 * down_step + fan.up_under as f32 * up_step, ..top }
    }

    /// Whether a column's cards lie too close to be read.
    pub(crate) fn squeezes(&self, (down, up): (usize, usize)) -> bool {
        down as f32 * self.least_back_step + up.saturating_sub(1) as f32 * self.readable > self.room + 1.0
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
