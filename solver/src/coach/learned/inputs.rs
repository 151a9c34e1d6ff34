//! The network's inputs. Each is a fact that holds or doesn't, and has a row of weights.
//!
//! A *piece* is a longest stretch in suit and order. Its *head* is its highest card, and its *tail* its lowest. A piece's
//! *depth*, from 0 to 3, says how much work it would be to uncover.

/// The inputs for every combination of some counts. A count past its size stands for the largest.
#[derive(Clone, Copy)]
pub struct Family<const N: usize> {
    first: usize,
    sizes: [usize; N],
}

impl<const N: usize> Family<N> {
    pub fn input(self, counts: [u8; N]) -> usize {
        let place = |place, (&size, count): (&usize, u8)| place * size + usize::from(count).min(size - 1);
        self.first + self.sizes.iter().zip(counts).fold(0, place)
    }

    const fn then<const M: usize>(self, sizes: [usize; M]) -> Family<M> {
        Family { first: self.end(), sizes }
    }

    const fn end(self) -> usize {
        let (mut count, mut index) = (1, 0);
        while index < N {
            count *= self.sizes[index];
            index += 1;
        }
        self.first + count
    }
}

pub const DEPTHS: usize = 4;

// For each piece.
/// The head's rank, what it lies on, its depth.
pub const HEAD: Family<3> = Family { first: 0, sizes: [13, 4, DEPTHS] };
/// The tail's rank; its depth, or that a card which fits lies on it.
pub const TAIL: Family<2> = HEAD.then([13, DEPTHS + 1]);
/// Its length, whether it starts at a King, its depth.
pub const LENGTH: Family<3> = TAIL.then([12, 2, 3]);
/// What it lies on, and the face-down cards, breaks and Kings beneath.
pub const FOOTING: Family<4> = LENGTH.then([4, 6, 3, 2]);
/// What it lies on, the unseen copies of the card that its head joins in suit, its depth.
pub const HEAD_JOIN: Family<3> = FOOTING.then([4, 3, DEPTHS]);
/// Whether its tail is free, the unseen copies of the card that joins that in suit, its depth.
pub const TAIL_JOIN: Family<3> = HEAD_JOIN.then([2, 3, DEPTHS]);
/// For a stray: the unseen cards for it to go on, its depth, whether it lies on a face-down card.
pub const STRAY: Family<3> = TAIL_JOIN.then([7, DEPTHS, 2]);
/// For a break: the rank beneath less the head's, from -3; whether they are of one suit; its depth.
pub const BREAK: Family<3> = STRAY.then([8, 2, 2]);
/// Whether a stray above it in its column fits its tail, whether a head there joins it in suit, its depth.
pub const BURIED: Family<3> = BREAK.then([2, 2, DEPTHS]);

// For each column.
/// Face-down cards, breaks, changes of suit.
pub const COLUMN: Family<3> = BURIED.then([6, 6, 4]);
/// The cards that are left under one that has turned up.
pub const TURNED: Family<1> = COLUMN.then([5]);
/// The pieces above its last break, and whether that is all of the column.
pub const SURFACE: Family<2> = TURNED.then([5, 2]);

// For each rank.
/// The depth of the best stray, and of the best card for it to go on; unseen cards to go on.
pub const HOMES: Family<3> = SURFACE.then([DEPTHS + 1, DEPTHS + 1, 3]);
/// The strays in the two upper depths and in the two lower, and the same of the cards for them to go on.
pub const DEMAND: Family<4> = HOMES.then([3, 3, 3, 3]);
/// Face-up cards beyond those to go on, from -3; unseen cards to go on.
pub const SURPLUS: Family<2> = DEMAND.then([8, 6]);
/// The rank, and its unseen cards.
pub const UNSEEN: Family<2> = SURPLUS.then([13, 7]);

// For each suit.
/// The depth that holds all its ranks, or how many don't show; the ranks that are joined to the next.
pub const SUIT: Family<2> = UNSEEN.then([DEPTHS + 4, 13]);
/// A depth, and the ranks within it.
pub const SUIT_REACH: Family<2> = SUIT.then([2, 14]);

// For the table.
/// A depth, and the joins in suit within it.
pub const JOINS: Family<2> = SUIT_REACH.then([DEPTHS, 8]);
/// A depth, and the ranks of stray that have a card to go on within it.
pub const RESCUES: Family<2> = JOINS.then([DEPTHS, 7]);
/// A way in which an unseen card might help, and its chance in twelfths.
pub const LUCK: Family<2> = RESCUES.then([4, 12]);
/// Empty columns, cards turned up.
pub const GAPS: Family<2> = LUCK.then([5, 5]);
/// Empty columns, columns that one move would empty.
pub const NEAR_GAPS: Family<2> = GAPS.then([3, 4]);
/// A place among the columns that are easiest to empty, and the work of emptying that one.
pub const CLEARING: Family<2> = NEAR_GAPS.then([3, 14]);
/// The same for the Free Column.
pub const FREE_COLUMN: Family<1> = CLEARING.then([7]);
pub const SEQUENCES: Family<1> = FREE_COLUMN.then([8]);
/// In twos.
pub const FACE_DOWN: Family<1> = SEQUENCES.then([23]);
/// The variant, the deals left, and whether one comes next.
pub const STAGE: Family<3> = FACE_DOWN.then([5, 6, 2]);

pub const INPUTS: usize = STAGE.end();
pub const STAGES: usize = STAGE.end() - STAGE.first;

/// An input of [`STAGE`], counted from 0.
pub fn stage_of(input: usize) -> usize {
    input - STAGE.first
}

/// The sizes of each family, in order.
pub const FAMILIES: &[&[usize]] = &[
    &HEAD.sizes,
    &TAIL.sizes,
    &LENGTH.sizes,
    &FOOTING.sizes,
    &HEAD_JOIN.sizes,
    &TAIL_JOIN.sizes,
    &STRAY.sizes,
    &BREAK.sizes,
    &BURIED.sizes,
    &COLUMN.sizes,
    &TURNED.sizes,
    &SURFACE.sizes,
    &HOMES.sizes,
    &DEMAND.sizes,
    &SURPLUS.sizes,
    &UNSEEN.sizes,
    &SUIT.sizes,
    &SUIT_REACH.sizes,
    &JOINS.sizes,
    &RESCUES.sizes,
    &LUCK.sizes,
    &GAPS.sizes,
    &NEAR_GAPS.sizes,
    &CLEARING.sizes,
    &FREE_COLUMN.sizes,
    &SEQUENCES.sizes,
    &FACE_DOWN.sizes,
    &STAGE.sizes,
];
