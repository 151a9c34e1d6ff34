//! Counts of the cards that show and of those that don't.

use engine::{Slot, View};

use super::ranks::{KING, Ranks, SUITS};

/// A certainty, in the units of [`Census::chance`].
pub const CERTAIN: i32 = 256;

/// Indexed by rank, with a spare place below the Ace and above the King.
type ByRank = [i32; KING as usize + 2];

/// What moving cards about doesn't change, until one turns up or a sequence leaves.
pub struct Census {
    face_up: ByRank,
    chances: ByRank,
    ranks_up: [Ranks; SUITS],
}

impl Census {
    pub fn of(view: &View) -> Self {
        let mut face_up = ByRank::default();
        let mut ranks_up = [Ranks::NONE; SUITS];
        for card in view.columns().flatten().copied().filter_map(Slot::card) {
            face_up[usize::from(card.rank())] += 1;
            ranks_up[card.suit() as usize] |= Ranks::only(card.rank());
        }

        let copies = (view.variant().mode().sequences() - view.sequences().len()) as i32;
        let mut unseen = ByRank::default();
        for rank in 1..=usize::from(KING) {
            unseen[rank] = copies - face_up[rank];
        }
        for card in view.piles().flatten().copied().filter_map(Slot::card) {
            unseen[usize::from(card.rank())] -= 1;
        }
        let total = unseen.iter().sum::<i32>().max(1);
        Self { face_up, chances: unseen.map(|count| count * CERTAIN / total), ranks_up }
    }

    /// The chance that an unseen card has one of these ranks.
    pub fn chance(&self, ranks: Ranks) -> i32 {
        ranks.iter().map(|rank| self.chances[usize::from(rank)]).sum()
    }

    /// How many more cards of this rank are face up than cards for them to go on. Kings and rank 0 have none to spare.
    pub fn surplus(&self, rank: u8) -> i32 {
        if (1..KING).contains(&rank) {
            self.face_up[usize::from(rank)] - self.face_up[usize::from(rank) + 1]
        } else {
            0
        }
    }

    /// Whether the cards for a whole sequence of this suit are face up.
    pub fn is_full(&self, suit: u8) -> bool {
        self.ranks_up[usize::from(suit)].count() == i32::from(KING)
    }
}
