//! How each position was reached.

use engine::Action;

/// The end of a line of play in a [`Trail`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step(u32);

impl Step {
    pub const START: Self = Self(0);
}

/// Lines of play, as a tree that shares their beginnings.
#[derive(Default)]
pub struct Trail(Vec<(Step, Action)>);

impl Trail {
    #[inline]
    pub fn extend(&mut self, from: Step, action: Action) -> Step {
        self.0.push((from, action));
        Step(self.0.len() as u32)
    }

    /// The actions from the start to this step.
    pub fn line(&self, mut step: Step) -> Vec<Action> {
        let mut line = Vec::new();
        while step != Step::START {
            let (previous, action) = self.0[step.0 as usize - 1];
            line.push(action);
            step = previous;
        }
        line.reverse();
        line
    }
}
