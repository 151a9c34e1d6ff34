//! Where the cards lie in a game that starts from a table.

use crate::card::KING;
use crate::rules::PILES;
use crate::{Card, DealError, Mode, Variant};

pub(crate) const COLUMNS: usize = 10;
pub(crate) const MOST_FACE_DOWN: usize = 5;

/// The deck of such a game is its columns end to end, then the stock, and then the finished sequences.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shape {
    pub heights: [u8; COLUMNS],
    pub face_down: [u8; COLUMNS],
    pub deals_left: u8,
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

    /// Reads [`Self::stacks`] with a `/` between them, and gives the deck too.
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
        add_finished(&mut deck, variant);
        Ok((shape, deck))
    }
}

/// Adds a sequence for each King that the deck lacks, in the order of the suits.
fn add_finished(deck: &mut Vec<Card>, variant: Variant) {
    let copies = variant.mode().sequences() / usize::from(variant.suits());
    for packet in variant.cards().chunks(KING.into()).take(variant.suits().into()) {
        while deck.iter().filter(|&card| Some(card) == packet.last()).count() < copies {
            deck.extend(packet.iter().rev());
        }
    }
}
