use engine::{Action, Move};

use crate::table::board::geometry::Point;
use crate::table::board::place::Place;

/// What is drawn on top of the position.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks {
    pub hint: Option<Action>,
    /// The next few moves of the plan that the hint begins. More arrows would be a tangle.
    pub later: [Option<Move>; 3],
    /// The run that has been picked up, or is being dragged.
    pub held: Option<Place>,
    /// How far it has been dragged.
    pub drag: Option<Point>,
    pub refused: Option<Place>,
    pub flashes_gaps: bool,
    /// A tall column that is laid out over its neighbours, so that every card can be read.
    pub spread: Option<usize>,
}

impl Marks {
    pub fn show(&mut self, plan: &[Action]) {
        let later = |index: usize| if let Some(&Action::Move(run)) = plan.get(index + 1) { Some(run) } else { None };
        (self.hint, self.later) = (plan.first().copied(), std::array::from_fn(later));
    }
}
