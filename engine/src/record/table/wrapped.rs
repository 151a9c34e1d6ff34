//! Ten labelled columns, whose lines have been broken or run together.

use super::arrangement::{Arrangement, stock_of};
use super::rows::{Row, Typed};
use crate::record::fields::at;
use crate::rules::PILES;
use crate::shape::COLUMNS;
use crate::{ReadError, Remark, Slip};

/// Lines after the last column may be the stock, unless that has a label of its own.
pub fn is_evident(typed: &Typed) -> bool {
    let is_broken = |columns: Vec<&[Row]>| {
        columns[..COLUMNS - usize::from(typed.stock.is_empty())].iter().any(|rows| rows.len() > 1)
    };
    columns(typed).is_some_and(|columns| is_broken(columns) || is_run_together(typed))
}

fn is_run_together(typed: &Typed) -> bool {
    typed.rows.windows(2).any(|pair| pair[0].line == pair[1].line)
}

/// Where the stock has no label, it begins wherever that leaves a table which play could have led to.
pub fn arrange(typed: &Typed) -> Result<Arrangement, ReadError> {
    let unclear = || at(typed.rows.last().map_or(typed.first_line, |row| row.line), Slip::WhereIsTheStock);
    let rows = columns(typed).ok_or_else(unclear)?;
    let joined = |rows: &[Row]| -> Vec<_> { rows.iter().flat_map(|row| row.tokens.clone()).collect() };
    let columns: [_; COLUMNS] = std::array::from_fn(|index| joined(rows[index]));
    if typed.mentions_the_stock {
        let stock = stock_of(&typed.stock.iter().collect::<Vec<_>>()).unwrap_or_else(|_| joined(&typed.stock));
        return Ok(Arrangement { columns, stock });
    }
    let last = rows[COLUMNS - 1];
    let with_stock = |cards: usize| {
        let mut columns = columns.clone();
        let stock = columns[COLUMNS - 1].split_off(columns[COLUMNS - 1].len() - cards);
        Arrangement { columns, stock }
    };
    let is_possible =
        |each: &Arrangement| each.sketch(typed).is_ok_and(|read| !matches!(read.1, Some(Remark::TooJumbled(_))));
    let by_lines = stock_of(&last[1..].iter().collect::<Vec<_>>()).ok().filter(|stock| !stock.is_empty());
    let by_lines = by_lines.map(|stock| Arrangement { columns: with_stock(stock.len()).columns, stock });
    if let Some(by_lines) = by_lines.filter(is_possible) {
        return Ok(by_lines);
    }
    let sizes = (0..=PILES).map(|deals| deals * COLUMNS).filter(|&cards| cards <= columns[COLUMNS - 1].len());
    let begins_a_line = |&cards: &usize| (1..=last.len()).any(|rest| joined(&last[rest..]).len() == cards);
    let mut possible = sizes
        .clone()
        .filter(|cards| is_run_together(typed) || begins_a_line(cards))
        .map(with_stock)
        .filter(is_possible);
    match (possible.next(), possible.next()) {
        (Some(only), None) => Ok(only),
        // A wrong card is wrong wherever the stock begins.
        (None, _) if sizes.map(with_stock).all(|each| each.sketch(typed).is_err()) => {
            Ok(with_stock(columns[COLUMNS - 1].len().saturating_sub(1).min(PILES * COLUMNS) / COLUMNS * COLUMNS))
        }
        _ => Err(unclear()),
    }
}

/// The rows of each, if all ten have labels.
fn columns<'a, 'b>(typed: &'a Typed<'b>) -> Option<Vec<&'a [Row<'b>]>> {
    let columns: Vec<_> = typed.rows.chunk_by(|_, next| next.label.is_none()).collect();
    let number = |rows: &[Row]| super::label::number_in(rows[0].label?);
    let first = number(columns.first()?).filter(|&first| first <= 1)?;
    columns.iter().map(|rows| number(rows)).eq((first..first + COLUMNS).map(Some)).then_some(columns)
}
