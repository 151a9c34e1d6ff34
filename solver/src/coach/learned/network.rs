//! The network. The rows of the inputs that hold are summed for each column, those sums are added to the rows of the
//! whole table, and the total passes through one more layer.
//!
//! Sums run in a fixed order and use only adding and multiplying, so that every machine gets the same bits.

use std::sync::LazyLock;

use super::inputs::{INPUTS, STAGES};

pub const WIDE: usize = 128;
/// This many of the wide units are rectified for each column, so they can tell of what its cards make together.
pub const BY_COLUMN: usize = 48;
pub const NARROW: usize = 32;
/// A weight is stored as a 16-bit count of these.
pub const UNIT: f32 = 1.0 / 4096.0;
/// The hand-made value is the first guess at the odds, which the network corrects.
pub const ODDS_PER_VALUE: f32 = 1.0 / 6_000.0;

pub type Wide = [f32; WIDE];
pub type Narrow = [f32; NARROW];

/// The weights that differ with the [stage](super::inputs::STAGE) of the game.
#[derive(Clone)]
pub struct Head {
    pub bias: Narrow,
    pub from_wide: Wide,
    pub from_narrow: Narrow,
}

#[derive(Clone)]
pub struct Network {
    /// One for each input.
    pub rows: Vec<Wide>,
    /// One for each wide unit.
    pub middle: Vec<Narrow>,
    pub heads: Vec<Head>,
}

/// A table at which a plan ends, as the network is told of it.
pub struct Ending {
    /// The inputs of each column, and then those of the table, with [`NEXT`] between them.
    pub inputs: Box<[u16]>,
    pub stage: usize,
    /// The hand-made value.
    pub value: i32,
}

pub const NEXT: u16 = u16::MAX;

impl Ending {
    /// The inputs of the table, and those of each column.
    pub fn parts(&self) -> (&[u16], impl Iterator<Item = &[u16]>) {
        let mut parts = self.inputs.split(|&input| input == NEXT);
        (parts.next_back().unwrap_or_default(), parts)
    }
}

/// What each layer gives.
pub struct Activity {
    pub wide: Wide,
    pub narrow: Narrow,
    /// The logarithm of the odds of a win.
    pub odds: f32,
}

impl Network {
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Network> = LazyLock::new(|| Network::read(include_bytes!("network.bin")));
        &SHIPPED
    }

    pub fn zero() -> Self {
        let head = Head { bias: [0.0; _], from_wide: [0.0; _], from_narrow: [0.0; _] };
        Self { rows: vec![[0.0; _]; INPUTS], middle: vec![[0.0; _]; WIDE], heads: vec![head; STAGES] }
    }

    /// Reads little-endian weights, in the order of [`Self::parts`].
    pub fn read(bytes: &[u8]) -> Self {
        let mut network = Self::zero();
        for (weight, &pair) in network.parts().flatten().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(pair)) * UNIT;
        }
        network
    }

    /// Every weight.
    pub fn parts(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let heads =
            self.heads.iter_mut().flat_map(|head| [&mut head.bias[..], &mut head.from_wide, &mut head.from_narrow]);
        [self.rows.as_flattened_mut(), self.middle.as_flattened_mut()].into_iter().chain(heads)
    }

    /// Adds the rows of these inputs.
    pub fn sum(&self, start: Wide, inputs: &[u16]) -> Wide {
        let mut sum = start;
        inputs.iter().for_each(|&input| add(&mut sum, &self.rows[usize::from(input)]));
        sum
    }

    /// What a column with these inputs adds to the first sum.
    pub fn share(&self, inputs: &[u16]) -> Wide {
        let mut sum = self.sum([0.0; _], inputs);
        sum[..BY_COLUMN].iter_mut().for_each(|unit| *unit = rectify(*unit));
        sum
    }

    pub fn activity_at(&self, ending: &Ending) -> Activity {
        let (table, columns) = ending.parts();
        let mut sum = self.sum([0.0; _], table);
        columns.for_each(|inputs| add(&mut sum, &self.share(inputs)));
        self.activity(&sum, ending.stage, ending.value)
    }

    pub fn activity(&self, sum: &Wide, stage: usize, value: i32) -> Activity {
        let head = &self.heads[stage];
        let wide = sum.map(rectify);
        let mut narrow = head.bias;
        for (&unit, weights) in wide.iter().zip(&self.middle) {
            add_scaled(&mut narrow, weights, unit);
        }
        let narrow = narrow.map(rectify);
        let correction = dot(&wide, &head.from_wide) + dot(&narrow, &head.from_narrow);
        Activity { odds: value as f32 * ODDS_PER_VALUE + correction, wide, narrow }
    }
}

/// The chance of a win, from the logarithm of its odds.
pub fn chance(odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-odds))
}

pub fn add<const N: usize>(sum: &mut [f32; N], other: &[f32; N]) {
    sum.iter_mut().zip(other).for_each(|(sum, other)| *sum += other);
}

pub fn add_scaled<const N: usize>(sum: &mut [f32; N], other: &[f32; N], scale: f32) {
    sum.iter_mut().zip(other).for_each(|(sum, other)| *sum += other * scale);
}

/// Sums in eight lanes, which the compiler can do side by side without changing the result.
pub fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        add(&mut lanes, &std::array::from_fn(|lane| left[lane] * right[lane]));
    }
    lanes.iter().sum()
}

fn rectify(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}
