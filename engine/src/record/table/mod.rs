//! A Classic table typed as it lies.
//!
//! [`find`] picks out its lines, and [`rows`] reads them. The cards in them can be [arranged](arrangement) a column to a line, as text that was
//! [wrapped], or as a [grid]. Each way that fits is tried, and no two may give different tables.

mod arrangement;
mod by_lines;
mod find;
mod grid;
mod label;
mod rows;
mod wrapped;

pub use find::take;

use super::fields::{Field, Line, at};
use super::layout::{mode_of, variant_of};
use crate::{Mode, ReadError, Remark, Sketch, Slip};
use arrangement::Arrangement;
use rows::Typed;

/// The sketch is completed.
pub fn read(lines: &[Line], mode: Option<Field>, suits: Option<Field>) -> Result<(Sketch, Option<Remark>), ReadError> {
    let suits = suits.map(|suits| variant_of(Mode::Classic, &suits)).transpose()?.map(|variant| variant.suits());
    let typed = Typed::read(lines, suits)?;
    if let (Mode::Timed, Some(mode)) = (mode_of(mode.as_ref())?, &mode) {
        return Err(mode.error(Slip::NotClassic));
    }
    let finish = |arranged: Result<Arrangement, ReadError>| arranged?.sketch(&typed);
    let by_lines = || finish(by_lines::arrange(&typed));
    if wrapped::is_evident(&typed) {
        return finish(wrapped::arrange(&typed));
    }
    let Some(as_grid) = grid::arrange(&typed).map(finish) else {
        return by_lines().or_else(|error| finish(wrapped::arrange(&typed)).map_err(|_| error));
    };
    let is_possible = |(_, remark): &(Sketch, Option<Remark>)| !matches!(remark, Some(Remark::TooJumbled(_)));
    match (by_lines(), as_grid) {
        (_, as_grid) if typed.header.is_some() => as_grid,
        (_, Ok(as_grid)) if grid::has_an_empty_cell(&typed) => Ok(as_grid),
        (Ok(one), Ok(other)) if is_possible(&one) == is_possible(&other) && one != other => {
            Err(at(typed.first_line, Slip::GridOrLines))
        }
        (Err(deck @ ReadError::Line(_, Slip::BareDeck)), Ok(as_grid)) if !is_possible(&as_grid) => Err(deck),
        (Ok(by_lines), Ok(as_grid)) => Ok(if is_possible(&by_lines) { by_lines } else { as_grid }),
        // No column could be so, which is likelier to be a grid with a slip in it.
        (Ok(by_lines), Err(error)) if !is_possible(&by_lines) && grid::is_likely(&typed) => Err(error),
        (Ok(read), Err(_)) | (Err(_), Ok(read)) => Ok(read),
        (Err(by_lines), Err(as_grid)) => Err(if grid::is_likely(&typed) { as_grid } else { by_lines }),
    }
}
