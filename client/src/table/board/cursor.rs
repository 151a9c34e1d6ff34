//! Which card the keys act on.

use engine::View;

use crate::table::board::place::{self, Place};
use crate::table::command::Step;

/// The nearest face-up card, since the cards may have changed under the cursor. In an empty column the row is 0.
pub fn settled(view: &View, cursor: Place) -> Place {
    let column = cursor.column.min(view.columns().len() - 1);
    let row = cursor.row.max(place::counts(view, column).0).min(view.column(column).len().saturating_sub(1));
    Place { column, row }
}

pub fn stepped(view: &View, cursor: Place, step: Step) -> Place {
    let Place { column, row } = settled(view, cursor);
    let columns = view.columns().len();
    match step {
        Step::Left => Place::end_of((column + columns - 1) % columns),
        Step::Right => Place::end_of((column + 1) % columns),
        Step::Up => Place { column, row: row.saturating_sub(1) },
        Step::Down => Place { column, row: row + 1 },
        Step::HeadOfRun => Place { column, row: view.column(column).len() - view.run_length(column) },
        Step::Exposed => Place::end_of(column),
    }
}

#[cfg(test)]
mod tests {
    use engine::Game;

    use super::{Step::*, *};

    #[test]
    fn the_cursor_wraps_round_and_keeps_to_face_up_cards() {
        let game = Game::from_record("seed: 0\nmoves: 10-4").unwrap();
        let after = |steps: &[Step]| {
            let cursor = steps.iter().fold(Place::end_of(0), |cursor, &step| stepped(game.view(), cursor, step));
            let Place { column, row } = settled(game.view(), cursor);
            (column, row)
        };
        assert_eq!(after(&[Left]), (9, 3));
        assert_eq!(after(&[Right, Right, Right]), (3, 6));
        assert_eq!(after(&[Right, Right, Right, HeadOfRun]), (3, 5));
        assert_eq!(after(&[Right, Right, Right, Up, Up, Up, Down]), (3, 6));
    }
}
