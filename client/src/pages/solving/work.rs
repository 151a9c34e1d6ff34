//! What `/solve` saves.

use engine::{Action, Card, Progress, Sketch, Suit};
use serde::{Deserialize, Serialize};

use super::input::COLUMNS;

const SEQUENCES: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Work {
    /// The table that was entered, with every card that has been seen since.
    pub sketch: Sketch,
    /// The moves that stand.
    pub played: Vec<Action>,
    pub is_started: bool,
    /// The steps lead to the unknown cards, and aren't the coach's.
    pub is_uncovering: bool,
}

impl Work {
    /// A new deal's table with no card known, or else a table with no cards.
    pub fn blank(is_opening: bool, suits: Option<u8>) -> Self {
        let mut sketch = Sketch::default();
        sketch.suits = suits;
        if is_opening {
            sketch.stock = vec![None; 5 * COLUMNS];
            for (index, column) in sketch.columns.iter_mut().enumerate() {
                column.face_down = if index < 4 { 5 } else { 4 };
                column.cards = vec![None; column.face_down + 1];
            }
        }
        Self { sketch, ..Self::default() }
    }

    pub fn has_cards(&self) -> bool {
        self.sketch.cards().any(Option::is_some)
    }

    /// Nothing while the table is being entered.
    pub fn progress(&self) -> Option<Progress> {
        self.sketch.replay(&self.played).ok().filter(|_| self.is_started)
    }

    pub fn suits(&self) -> &'static [Suit] {
        Suit::ALL.get(..self.sketch.suits.unwrap_or(0).into()).unwrap_or_default()
    }

    /// Whether the pack has another of this card.
    pub fn has_spare(&self, card: Card) -> bool {
        let named = self.sketch.cards().filter(|&&each| each == Some(card)).count();
        let finished = self.sketch.done.iter().flatten().filter(|&&suit| suit == card.suit()).count();
        self.suits().contains(&card.suit()) && named + finished < SEQUENCES / self.suits().len()
    }

    /// Fills in the unknown cards, if they can be only one thing.
    pub fn fill_in(&mut self) {
        if let Ok(whole) = self.sketch.completed() {
            (self.sketch.columns, self.sketch.stock) = (whole.columns, whole.stock);
        }
    }
}
