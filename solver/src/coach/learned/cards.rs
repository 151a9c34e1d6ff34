//! Sets of cards, and counts of those not yet seen.

use engine::View;

/// A set of cards: 16 bits for each suit, and in those a bit for each rank.
pub type Cards = u64;

/// A bit for each rank among the cards.
pub fn ranks(cards: Cards) -> u16 {
    (cards | cards >> 16 | cards >> 32 | cards >> 48) as u16
}

#[derive(Default)]
pub struct Unseen {
    /// For each binary digit, the cards whose count of unseen copies has it.
    digits: [Cards; 4],
    ranks: [u8; 16],
    pub total: u32,
}

impl Unseen {
    pub fn of(view: &View) -> Self {
        let mut unseen = Self::default();
        for card in view.unseen() {
            let mut carry: Cards = 1 << (16 * card.suit() as u8 + card.rank());
            for digit in &mut unseen.digits {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
            unseen.ranks[usize::from(card.rank())] += 1;
            unseen.total += 1;
        }
        unseen
    }

    pub fn copies(&self, cards: Cards) -> u8 {
        (0..).zip(self.digits).map(|(bit, digit)| (digit & cards).count_ones() << bit).sum::<u32>() as u8
    }

    pub fn of_rank(&self, rank: u8) -> u8 {
        self.ranks[usize::from(rank)]
    }
}
