//! What the network is told of the table as a whole.

use engine::{Suit, View};

use super::super::position::Position;
use super::super::ranks::KING;
use super::cards::{Cards, Unseen, ranks};
use super::digest::{Digest, Layout};
use super::inputs::{self, DEPTHS};

/// What no move changes, until a card turns up.
pub struct Survey {
    variant: u8,
    deals_left: u8,
    pub unseen: Unseen,
}

impl Survey {
    pub fn of(view: &View) -> Self {
        Self { variant: view.variant().index() as u8, deals_left: view.deals_left() as u8, unseen: Unseen::of(view) }
    }

    /// Tells the inputs that hold for every table that a search can reach.
    pub fn tell_unseen(&self, tell: &mut impl FnMut(usize)) {
        for rank in 1..=KING {
            let [unseen, hosts] = [rank, rank + 1].map(|rank| self.unseen.of_rank(rank));
            tell(inputs::UNSEEN.input([rank - 1, unseen]));
            if rank < KING {
                tell(inputs::SURPLUS.input([(3 + hosts).saturating_sub(unseen), hosts]));
            }
        }
    }

    /// The input of [`inputs::STAGE`] for a plan that ends on this table.
    pub fn stage(&self, position: &Position) -> usize {
        inputs::STAGE.input([self.variant, self.deals_left, u8::from(!position.has_turned())])
    }

    /// Tells the inputs that depend on several columns.
    pub fn tell_table<'a>(
        &self,
        position: &Position,
        digests: impl Iterator<Item = &'a Digest>,
        tell: &mut impl FnMut(usize),
    ) {
        let (mut layout, mut down, mut easiest) = (Layout::default(), 0, [u8::MAX; 3]);
        for (column, digest) in (0..).zip(digests) {
            layout.include(&digest.layout);
            down += digest.down;
            if position.is_free(column) {
                tell(inputs::FREE_COLUMN.input([digest.work]));
            }
            easiest.iter_mut().fold(digest.work, |work, least| std::mem::replace(least, work.min(*least)).max(work));
        }
        for (place, work) in (0..).zip(easiest) {
            tell(inputs::CLEARING.input([place, work]));
        }
        let near_gaps = count(ranks(layout.lone_heads) & ranks(layout.layers[0].tails) >> 1);
        tell(inputs::NEAR_GAPS.input([position.gaps, near_gaps]));
        tell(inputs::GAPS.input([position.gaps, position.turned]));
        tell(inputs::SEQUENCES.input([position.sequences]));
        tell(inputs::FACE_DOWN.input([down.div_ceil(2)]));
        tell(self.stage(position));
        self.tell_ranks(&layout, tell);
        self.tell_suits(&layout, tell);
        self.tell_luck(&layout, tell);
    }

    fn tell_ranks(&self, layout: &Layout, tell: &mut impl FnMut(usize)) {
        let strays = layout.layers.map(|layer| ranks(layer.strays));
        let hosts = layout.layers.map(|layer| ranks(layer.hosts));
        let depth = |sets: [u16; DEPTHS], rank: u8| sets.iter().map(|set| (!set >> rank & 1) as u8).sum();
        for rank in 1..KING {
            let unseen_hosts = self.unseen.of_rank(rank + 1).div_ceil(2);
            tell(inputs::HOMES.input([depth(strays, rank), depth(hosts, rank + 1), unseen_hosts]));
            let counted = |counts: [u64; 2], rank: u8| counts.map(|counts| (counts >> (4 * rank) & 15) as u8);
            let ([near, far], [near_hosts, far_hosts]) =
                (counted(layout.stray_counts, rank), counted(layout.host_counts, rank + 1));
            tell(inputs::DEMAND.input([near, far, near_hosts, far_hosts]));
        }
        for (depth, (strays, hosts)) in (0..).zip(strays.into_iter().zip(hosts)) {
            tell(inputs::RESCUES.input([depth, count(strays & hosts >> 1)]));
        }
    }

    fn tell_suits(&self, layout: &Layout, tell: &mut impl FnMut(usize)) {
        for (depth, layer) in (0..).zip(&layout.layers) {
            tell(inputs::JOINS.input([depth, (layer.heads & layer.tails >> 1).count_ones() as u8]));
        }
        for suit in 0..Suit::ALL.len() {
            let of_suit = |cards: Cards| count((cards >> (16 * suit)) as u16);
            let reach = layout.layers.map(|layer| of_suit(layer.cards));
            let too_shallow = reach.iter().filter(|&&ranks| ranks < KING).count() as u8;
            let missing = KING - reach[DEPTHS - 1];
            if missing < KING {
                tell(inputs::SUIT.input([too_shallow + missing.saturating_sub(1), of_suit(layout.joined)]));
                tell(inputs::SUIT_REACH.input([0, reach[1]]));
                tell(inputs::SUIT_REACH.input([1, reach[2]]));
            }
        }
    }

    /// The chances that a new card fits on an exposed one, takes a stray, takes a whole column, or joins its suit.
    fn tell_luck(&self, layout: &Layout, tell: &mut impl FnMut(usize)) {
        let top = &layout.layers[0];
        let any_suit = |cards: Cards| Cards::from(ranks(cards)) * 0x0001_0001_0001_0001;
        let helpful = [
            any_suit(top.tails) >> 1,
            any_suit(top.strays) << 1,
            any_suit(layout.lone_heads) << 1,
            top.tails >> 1 | top.heads << 1,
        ];
        for (way, cards) in (0..).zip(helpful) {
            let unseen = u32::from(self.unseen.copies(cards));
            tell(inputs::LUCK.input([way, (12 * unseen).div_ceil(self.unseen.total.max(1)) as u8]));
        }
    }
}

fn count(set: u16) -> u8 {
    set.count_ones() as u8
}
