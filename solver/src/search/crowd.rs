//! Keeps a beam varied.
//!
//! Runs can be shuffled between cards that they fit in countless ways of about the same cost, and a beam left to
//! itself fills up with the shuffles of one position. So positions with the same misfits and the same cards at the
//! bottom of columns make a family, and each family gets only a few places.

use super::column::Column;
use super::run::Run;

/// What a run lying on a column adds to the hash of its position's family.
#[inline]
pub fn family_of(run: Run, below: &Column) -> u16 {
    let mixed = (u32::from(run.parent()) << 6 | u32::from(below.run.foot)).wrapping_mul(0x9E37_79B1);
    if run.fits_on(below.run) { 0 } else { ((mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 16) as u16 }
}

/// How many places each family has taken. Families whose hashes collide share theirs.
pub struct Crowd {
    taken: Vec<u8>,
}

impl Crowd {
    pub fn new(width: usize) -> Self {
        Self { taken: vec![0; (16 * width).next_power_of_two().min(1 << 16)] }
    }

    pub fn clear(&mut self) {
        self.taken.fill(0);
    }

    #[inline]
    pub fn places_taken(&mut self, family: u16) -> &mut u8 {
        let slot = usize::from(family) & (self.taken.len() - 1);
        &mut self.taken[slot]
    }
}
