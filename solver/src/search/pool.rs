//! The cards of every run that has been on top of a column, in the easier game of [`super::deadlock`].
//!
//! A run that has left its place may lie on any uncovered card of the next rank or in any dug-out column, so room is a
//! matter of counting ranks. Whatever could have been joined counts as joined.

use super::run::{KING, KINGS, Run};

/// With this many columns to spare a deadlock is too rare to look for.
const AMPLE_GAPS: i8 = 4;

/// Each `u64` is a set of cards, so `>> 1` gives those of the rank below.
#[derive(Clone, Copy, Default)]
pub struct Pool {
    /// For each rank, its cards less the loose cards that want to lie on them. Kings want rank 14, and each sequence
    /// makes room for one there.
    room: [i8; 16],
    /// Every card of the ranks that have room.
    roomy: u64,
    /// The dug-out columns, less one for each run that has no room elsewhere.
    gaps: i8,
    /// How many sequences may have left.
    sequences: usize,
    /// The cards of the pool, wherever they lie in their runs: those that it has once, twice and three times or more.
    uncovered: [u64; 3],
    /// Those that can go without a run being lifted: all but the heads that are still in their places.
    loose: u64,
    /// Those that may lie on the next of their suit.
    joined: u64,
    /// Those that may have nothing on them.
    bare: u64,
    /// Those that may be able to move, with what is joined to them.
    movable: u64,
}

impl Pool {
    /// With what is left in the columns, this settles all the rest, unless the pool is hopeful.
    pub fn key(&self) -> [u64; 5] {
        let [once, twice, thrice] = self.uncovered;
        [once, twice, thrice, self.joined, self.bare]
    }

    /// Whether to stop looking: gaps are ample, or a suit could make a third sequence, which the sets can't count.
    pub fn is_hopeful(&self) -> bool {
        self.gaps >= AMPLE_GAPS || whole_suits(self.uncovered[2]) > 0
    }

    /// Whether a run could leave its place: by a move, or in the sequence that its King finishes.
    pub fn can_lift(&self, run: Run) -> bool {
        let head = run.head();
        self.movable & head != 0 || head & KINGS != 0 && self.sequences_with(head) > self.sequences
    }

    pub fn lift(&mut self, run: Run) {
        self.loose |= run.head();
        self.joined |= run.head() & self.bare >> 1;
        self.change_room(run.parent_rank(), -1);
    }

    pub fn uncover(&mut self, run: Run) {
        if run == Run::NONE {
            self.gaps += 1;
            return;
        }
        let (cards, [once, twice, thrice]) = (run.cards(), self.uncovered);
        self.uncovered = [once | cards, twice | once & cards, thrice | twice & cards];
        self.loose |= cards & cards >> 1;
        self.joined |= cards & cards >> 1;
        self.bare |= 1 << run.foot;
        self.change_room(run.foot_rank(), 1);
    }

    /// Works out all that moving the loose cards about could do.
    pub fn shuffle(&mut self) {
        loop {
            while self.sequences_with(0) > self.sequences {
                self.sequences += 1;
                self.change_room(KING + 1, 1);
            }
            self.bare = if self.gaps > 0 { self.uncovered[0] } else { self.bare & self.roomy };
            // A card needs a place to land, and a bare end: its own, or that of cards joined to it. A gap can stand
            // in for either. The sum carries each end up through its joins.
            let (ends, places) = (self.bare & self.roomy, self.roomy >> 1);
            let ended = ends | ((self.joined + (ends & self.joined)) ^ self.joined);
            self.movable = match self.gaps {
                0 => ended & places,
                1 => ended | places,
                _ => u64::MAX,
            };
            let (moved, before) = (self.movable & self.loose, (self.joined, self.bare));
            self.joined |= moved & self.bare >> 1;
            // A card that moves may have lain on any card of the next rank.
            self.bare |= in_any_suit(moved) << 1 & self.uncovered[0];
            if (self.joined, self.bare) == before {
                return;
            }
        }
    }

    /// How many sequences could have left, if these Kings were loose too. A suit with two of every card gives two.
    fn sequences_with(&self, kings: u64) -> usize {
        let ready = self.joined | (self.loose | kings) & KINGS;
        whole_suits(ready) + whole_suits(ready & self.uncovered[1])
    }

    fn change_room(&mut self, rank: u8, change: i8) {
        let room = &mut self.room[usize::from(rank)];
        self.gaps += (*room + change).min(0) - (*room).min(0);
        *room += change;
        let cards = in_any_suit(1 << rank);
        self.roomy = if *room > 0 { self.roomy | cards } else { self.roomy & !cards };
    }
}

fn in_any_suit(cards: u64) -> u64 {
    (0..4).fold(0, |all, suit| all | cards.rotate_left(16 * suit))
}

fn whole_suits(cards: u64) -> usize {
    const WHOLE_SUIT: u16 = (1 << (KING + 1)) - 2;
    (0..4).filter(|suit| (cards >> (16 * suit)) as u16 == WHOLE_SUIT).count()
}
