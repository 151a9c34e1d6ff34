//! The Adam optimiser, with weight decay.

/// How much each step keeps of the running means of the gradient and of its square.
const MEMORY: (f32, f32) = (0.9, 0.999);
/// Keeps the means of an unused weight from becoming subnormal, which is very slow.
const FLOOR: f32 = 1e-20;

#[derive(Default)]
pub struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Adam {
    /// Moves the weights down their gradients, and clears those.
    pub fn step(&mut self, weights: &mut [f32], gradients: &mut [f32], rate: f32, decay: f32) {
        self.means.resize(weights.len(), 0.0);
        self.squares.resize(weights.len(), 0.0);
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, gradient), (mean, square)) in weights.iter_mut().zip(gradients).zip(moments) {
            let gradient = std::mem::take(gradient);
            *mean = MEMORY.0 * *mean + (1.0 - MEMORY.0) * gradient + FLOOR;
            *square = MEMORY.1 * *square + (1.0 - MEMORY.1) * gradient * gradient + FLOOR;
            *weight -= rate * (*mean / (square.sqrt() + 1e-2) + decay * *weight);
        }
    }
}
