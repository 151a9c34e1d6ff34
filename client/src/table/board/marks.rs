use engine::Action;

use crate::table::board::geometry::Point;
use crate::table::board::place::Place;

/// What is drawn on top of the position.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks {
    pub hint: Option<Action>,
    /// The run that has been picked up, or is being dragged.
    pub held: Option<Place>,
    /// How far it has been dragged.
    pub drag: Option<Point>,
    pub refused: Option<Place>,
    pub flashes_gaps: bool,
    /// A tall column that is laid out over its neighbours, so that every card can be read.
    pub spread: Option<usize>,
}
