//! Random numbers that are the same in every run.

use solver::coach::column::scramble;

pub struct Dice(pub u64);

impl Dice {
    pub fn roll(&mut self) -> u64 {
        self.0 += 1;
        scramble(self.0)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.roll() % bound as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, among: &[T]) -> Option<T> {
        among.get(self.below(among.len().max(1))).copied()
    }

    /// Each between `-size` and `size`.
    pub fn noise<const N: usize>(&mut self, size: f32) -> [f32; N] {
        std::array::from_fn(|_| size * (self.below(2_001) as f32 / 1_000.0 - 1.0))
    }
}
