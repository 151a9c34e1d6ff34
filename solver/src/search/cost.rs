//! What a position's prospects are worth, beside the cost of its runs.

use super::dig;
use super::space::{Position, Space};
use super::surface::Surface;
use super::weights::Weights;

impl Weights {
    /// What the next few moves promise. It takes the whole table to tell, so it is worked out once for a position
    /// and stands for all its children.
    #[inline]
    pub fn of_prospects(&self, space: &Space, position: &Position, surface: &Surface) -> i32 {
        let gaps = surface.gaps().count_ones() as i32;
        let joins = surface.joins().count_ones() as i32;
        let mut cost = self.join * joins + self.landing * surface.landings().count_ones() as i32;
        if joins > 0 {
            cost += self.chained_join * dig::chain_of_joins(space, position);
        }
        match space.next_piles(position).next() {
            Some(pile) => cost + self.gap * gaps.min(1) + self.dealt_join * surface.joined_by(space.pile(pile)),
            None => cost + self.gap * gaps,
        }
    }

    /// What the cards just dealt leave room for. It is too slow to work out after every move.
    pub fn of_fresh_deal(&self, space: &Space, position: &Position) -> i32 {
        self.movable_misfit * dig::movable_misfits(space, position)
    }
}
