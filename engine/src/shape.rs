//! Where the cards lie in a game that starts from a table.

use crate::rules::PILES;
use crate::view::SEQUENCE;
use crate::{Card, DealError, Mode, Variant};

pub(crate) const COLUMNS: usize = 10;
pub(crate) const MOST_FACE_DOWN: usize = 5;

/// The deck of such a game is its columns end to end, then the stock, and then the finished sequences.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shape {
    pub heights: [u8; COLUMNS],
    pub face_down: [u8; COLUMNS],
    pub deals_left: u8,
    /// Whether each suit is in the game. A table from elsewhere may have any.
    pub suits: [bool; 4],
}

/// Whether columns of these heights and a stock of this many cards are as they were dealt, in any order.
pub(crate) fn is_an_opening(heights: [usize; COLUMNS], stock: usize) -> bool {
    let is_dealt = heights.iter().all(|height| (MOST_FACE_DOWN..=MOST_FACE_DOWN + 1).contains(height));
    is_dealt && stock == COLUMNS * PILES && heights.iter().sum::<usize>() == Mode::Classic.rules().opening_cards
}

/// Play takes a sequence away as it is finished, so no table has one under another card.
pub(crate) fn has_sequence(cards: &[Card]) -> bool {
    cards.chunk_by(|below, card| card.continues(*below)).any(|run| run.len() == SEQUENCE)
}

impl Shape {
    /// The ten columns and then the stock. `write` is given a place in the deck, and whether it needs a face-down mark.
    pub fn stacks(&self, write: &dyn Fn(usize, bool) -> String) -> Vec<Vec<String>> {
        let stock = (self.deals_left * COLUMNS as u8, 0);
        let mut ids = 0..;
        let stack =
            |(height, face_down)| (0..height).zip(&mut ids).map(|(row, id)| write(id, row < face_down)).collect();
        self.heights.into_iter().zip(self.face_down).chain([stock]).map(stack).collect()
    }

    /// Reads [`Self::stacks`] with a `/` between them, and gives their cards too.
    pub fn read(text: &str, variant: Variant) -> Result<(Self, Vec<Card>), DealError> {
        let (mut shape, mut deck, mut stacks) = (Self::default(), Vec::new(), text.split('/'));
        for column in 0..=COLUMNS {
            let (start, mut face_down) = (deck.len(), 0);
            for word in stacks.next().ok_or(DealError::Table)?.split_whitespace() {
                let hidden = word.strip_prefix('-').filter(|_| start + face_down == deck.len());
                face_down += usize::from(hidden.is_some());
                deck.push(hidden.unwrap_or(word).parse::<Card>()?);
            }
            let height = deck.len() - start;
            if column < COLUMNS && face_down < height.clamp(1, MOST_FACE_DOWN + 1) {
                if has_sequence(deck[start + face_down..].split_last().map_or(&[], |(_, covered)| covered)) {
                    return Err(DealError::BuriedSequence);
                }
                (shape.heights[column], shape.face_down[column]) = (height as u8, face_down as u8);
            } else if column == COLUMNS
                && stacks.next().is_none()
                && height % COLUMNS == 0
                && height <= COLUMNS * PILES
                && variant.mode() == Mode::Classic
            {
                shape.deals_left = (height / COLUMNS) as u8;
            } else {
                return Err(DealError::Table);
            }
        }
        Ok((shape, deck))
    }
}
