//! Keeps a beam varied.
//!
//! Runs can be shuffled between cards that they fit in countless ways of about the same cost, and a beam left to
//! itself fills up with the shuffles of one position. So positions with the same misfits and the same cards at the
//! bottom of columns make a family, and each family gets only a few places.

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
