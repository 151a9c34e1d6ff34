//! Rows that several inputs share, so that what is learnt of one input serves its neighbours.
//!
//! While training, an input's row is the sum of one of its own, one for each of its counts, and a slope along each
//! count. Only the sums are shipped.

use crate::adam::Adam;
use solver::coach::learned::inputs::{FAMILIES, INPUTS};
use solver::coach::learned::network::{Wide, add_scaled};

/// An input's own row learns this much as fast as the shared ones.
const OWN_RATE: f32 = 0.25;

pub struct Factors {
    /// For each input, the shared rows that it takes, and how much of each.
    shares: Vec<Vec<(usize, f32)>>,
    own: Vec<Wide>,
    shared: Vec<Wide>,
    gradient: Vec<Wide>,
    optimisers: [Adam; 2],
}

impl Factors {
    pub fn new(own: Vec<Wide>) -> Self {
        let (mut shares, mut rows) = (Vec::with_capacity(INPUTS), 0);
        for sizes in FAMILIES {
            for input in 0..sizes.iter().product() {
                let (mut rest, mut first, mut taken) = (input, rows, Vec::new());
                for &size in sizes.iter().rev() {
                    let count = rest % size;
                    taken.push((first, (2 * count + 1) as f32 / size as f32 - 1.0));
                    taken.push((first + 1 + count, 0.5));
                    (rest, first) = (rest / size, first + 1 + size);
                }
                shares.push(taken);
            }
            rows += sizes.len() + sizes.iter().sum::<usize>();
        }
        assert_eq!(shares.len(), INPUTS, "FAMILIES leaves one out");
        Self {
            shares,
            own,
            shared: vec![[0.0; _]; rows],
            gradient: vec![[0.0; _]; rows],
            optimisers: Default::default(),
        }
    }

    /// Takes a step down the gradient of `rows`, and writes them anew.
    pub fn step(&mut self, rows: &mut [Wide], gradient: &mut [Wide], rate: f32, decay: f32) {
        for (shares, gradient) in self.shares.iter().zip(&*gradient) {
            shares.iter().for_each(|&(row, amount)| add_scaled(&mut self.gradient[row], gradient, amount));
        }
        self.optimisers[0].step(
            self.own.as_flattened_mut(),
            gradient.as_flattened_mut(),
            rate * OWN_RATE,
            decay / OWN_RATE,
        );
        self.optimisers[1].step(self.shared.as_flattened_mut(), self.gradient.as_flattened_mut(), rate, decay);
        for ((sum, own), shares) in rows.iter_mut().zip(&self.own).zip(&self.shares) {
            let mut row = *own;
            shares.iter().for_each(|&(shared, amount)| add_scaled(&mut row, &self.shared[shared], amount));
            *sum = row;
        }
    }
}
