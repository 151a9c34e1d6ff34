//! Gradient descent on the network.

use crate::adam::Adam;
use crate::dice::Dice;
use crate::factors::Factors;
use solver::coach::learned::network::{BY_COLUMN, Ending, Head, Network, UNIT, add, add_scaled, chance, dot};

const DECAY: f32 = 0.05;
const WARMING_STEPS: f32 = 200.0;
/// The average takes in the weights once in this many steps, and covers about the last fifteenth of them.
const AVERAGE_EVERY: u32 = 4;
const AVERAGE_PACE: f32 = 60.0;

/// A table at which a plan ended, and the chance that it turned out to have.
pub struct Sample {
    pub ending: Ending,
    pub chance: f32,
}

pub struct Learner {
    network: Network,
    gradient: Network,
    factors: Factors,
    /// One for each part of the network after the rows.
    optimisers: Vec<Adam>,
    /// The network's recent average, which is steadier, and is what plays.
    pub average: Network,
    steps: u32,
}

impl Learner {
    /// With small random weights.
    pub fn new(dice: &mut Dice) -> Self {
        let mut network = Network::zero();
        network.rows.fill_with(|| dice.noise(0.01));
        network.middle.fill_with(|| dice.noise(0.1));
        network.heads.fill(Head { bias: [0.1; _], from_wide: dice.noise(0.07), from_narrow: dice.noise(0.2) });
        Self {
            gradient: Network::zero(),
            factors: Factors::new(network.rows.clone()),
            optimisers: network.parts().skip(1).map(|_| Adam::default()).collect(),
            average: network.clone(),
            network,
            steps: 0,
        }
    }

    /// Takes one step.
    pub fn learn<'a>(&mut self, batch: impl Iterator<Item = &'a Sample>, rate: f32) {
        batch.for_each(|sample| self.add_gradient(sample));
        self.steps += 1;
        let rate = rate * (self.steps as f32 / WARMING_STEPS).min(1.0);
        self.factors.step(&mut self.network.rows, &mut self.gradient.rows, rate, DECAY);
        let upper = self.network.parts().zip(self.gradient.parts()).skip(1);
        for ((weights, gradients), optimiser) in upper.zip(&mut self.optimisers) {
            optimiser.step(weights, gradients, rate, DECAY);
        }
        if self.steps.is_multiple_of(AVERAGE_EVERY) {
            let pace = (AVERAGE_PACE / self.steps as f32).clamp(0.001, 1.0);
            for (averages, weights) in self.average.parts().zip(self.network.parts()) {
                averages.iter_mut().zip(weights).for_each(|(average, weight)| *average += pace * (*weight - *average));
            }
        }
    }

    /// The average network, as [`Network::read`] takes it.
    pub fn bytes(&mut self) -> Vec<u8> {
        self.average.parts().flatten().flat_map(|weight| ((*weight / UNIT).round() as i16).to_le_bytes()).collect()
    }

    /// The gradient of the cross-entropy.
    fn add_gradient(&mut self, Sample { ending, chance: target }: &Sample) {
        let (network, gradient) = (&self.network, &mut self.gradient);
        let (table, columns) = ending.parts();
        let shares: Vec<_> = columns.map(|inputs| (inputs, network.share(inputs))).collect();
        let mut sum = network.sum([0.0; _], table);
        shares.iter().for_each(|(_, share)| add(&mut sum, share));
        let activity = network.activity(&sum, ending.stage, ending.value);
        let error = chance(activity.odds) - target;

        let (head, head_gradient) = (&network.heads[ending.stage], &mut gradient.heads[ending.stage]);
        add_scaled(&mut head_gradient.from_wide, &activity.wide, error);
        add_scaled(&mut head_gradient.from_narrow, &activity.narrow, error);
        let blame = |unit: usize| if activity.narrow[unit] > 0.0 { error * head.from_narrow[unit] } else { 0.0 };
        let narrow = std::array::from_fn(blame);
        add(&mut head_gradient.bias, &narrow);

        let mut wide = [0.0; _];
        for (unit, &active) in activity.wide.iter().enumerate().filter(|(_, active)| **active > 0.0) {
            add_scaled(&mut gradient.middle[unit], &narrow, active);
            wide[unit] = error * head.from_wide[unit] + dot(&network.middle[unit], &narrow);
        }
        table.iter().for_each(|&input| add(&mut gradient.rows[usize::from(input)], &wide));
        for (inputs, share) in &shares {
            let passed =
                std::array::from_fn(|unit| if unit < BY_COLUMN && share[unit] == 0.0 { 0.0 } else { wide[unit] });
            inputs.iter().for_each(|&input| add(&mut gradient.rows[usize::from(input)], &passed));
        }
    }
}
