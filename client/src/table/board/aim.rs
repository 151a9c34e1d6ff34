//! Where a dropped run was meant to go.

use engine::View;

use crate::table::board::geometry::{Geometry, Point};
use crate::table::board::place::Place;

/// The column meant, even if the run can't go there. A slip means nowhere, and can't cost the Free Column bonus.
///
/// `left` is where the left edge of the run's first card is.
pub fn column(view: &View, run: Place, pointer: Point, left: f32, geometry: &Geometry) -> Option<usize> {
    let at = |x| geometry.column_at(Point { x, ..pointer }, view.columns().len());
    let under = |share: f32| at(left + geometry.card.x * share);
    let (legal, free_column) = (run.destinations(view), view.variant().mode().free_column());
    let firm = [at(pointer.x), under(0.5)].into_iter().flatten();
    let meant = firm.clone().find(|&column| column != run.column)?;
    let grazed = [under(0.2), under(0.8)].into_iter().flatten().filter(|&column| Some(column) != free_column);
    firm.chain(grazed).find(|column| legal.contains(column)).or(Some(meant))
}

#[cfg(test)]
mod tests {
    use engine::Game;

    use super::*;
    use crate::table::board::geometry::Row;

    #[test]
    fn a_near_miss_lands_but_a_slip_does_not() {
        let columns = Row { step: Point { x: 100.0, y: 0.0 }, ..Row::default() };
        let geometry = Geometry { columns, card: Point { x: 100.0, y: 140.0 }, room: 400.0, ..Geometry::default() };
        let game = Game::from_record("mode: timed\nseed: 11").unwrap();
        let run = Place { column: 5, row: 4 };
        let dropped = |left: f32| column(game.view(), run, Point { x: left + 50.0, y: 0.0 }, left, &geometry);
        assert_eq!(run.destinations(game.view()), [2, 8]);
        assert_eq!([130.0, 530.0, 730.0, 770.0].map(dropped), [Some(2), None, Some(7), Some(8)]);
    }
}
