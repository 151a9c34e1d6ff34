//! A beam's memory of where it has been.

/// A fixed table of hashes. It may forget a position or mistake one for another, which a beam can afford.
pub struct Seen(Vec<u32>);

impl Seen {
    pub fn new(slots: usize) -> Self {
        Self(vec![0; slots])
    }

    /// Notes a hash, and says whether it is new.
    #[inline]
    pub fn insert(&mut self, hash: u32) -> bool {
        let slot = ((u64::from(hash) * self.0.len() as u64) >> 32) as usize;
        std::mem::replace(&mut self.0[slot], hash | 1) != hash | 1
    }
}
