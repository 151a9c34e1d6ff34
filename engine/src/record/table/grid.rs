//! The table as it looks: a row to a line, with the buried cards at the top and the stock beneath.

use super::arrangement::{Arrangement, stock_of};
use super::rows::{Row, Typed};
use crate::record::fields::{at, words};
use crate::record::token;
use crate::shape::COLUMNS;
use crate::{ReadError, Slip};

/// What spreadsheets put between cells.
const SEPARATORS: [char; 3] = ['\t', ';', ','];

/// Nothing unless its first line has ten cells, and no line has a label.
pub fn arrange(typed: &Typed) -> Option<Result<Arrangement, ReadError>> {
    let top = typed.header.or(typed.rows.first().map(|row| row.text))?;
    let separator = SEPARATORS.into_iter().find(|&separator| top.contains(separator));
    let width = separator.map_or(middles(top).count(), |separator| top.split(separator).count());
    let is_ten_wide = typed.header.is_some() || cells(top, top, separator).is_some() && width >= COLUMNS;
    (is_ten_wide && typed.rows.iter().all(|row| row.label.is_none())).then(|| transposed(typed, top, separator))
}

/// Whether to tell of a slip as if the text were a grid: two lines of ten begin few tables that are typed by columns.
pub fn is_likely(typed: &Typed) -> bool {
    let is_ten_wide = |row: &Row| row.tokens.len() == COLUMNS || row.text.matches(SEPARATORS).count() == COLUMNS - 1;
    let is_short = |row: &Row| row.tokens.len() < COLUMNS;
    typed.rows.iter().take(2).all(is_ten_wide)
        && typed.rows.split_last().is_some_and(|(_, others)| others.iter().any(is_short))
}

/// One that has a card to its right, which a list of a column's cards wouldn't have.
pub fn has_an_empty_cell(typed: &Typed) -> bool {
    let has_one = |row: &Row| {
        row.text.trim_end().trim_end_matches(SEPARATORS).split(SEPARATORS).any(|cell| cell.trim().is_empty())
    };
    typed.rows.iter().any(has_one)
}

fn transposed(typed: &Typed, top: &str, separator: Option<char>) -> Result<Arrangement, ReadError> {
    let (mut columns, mut depth): ([Vec<_>; COLUMNS], _) = Default::default();
    let mut has_ended = [false; COLUMNS];
    let is_stock_set_apart = typed.mentions_the_stock || typed.rows.iter().skip(1).any(|row| row.follows_a_blank);
    for row in &typed.rows {
        let is_a_deal = row.tokens.len() == COLUMNS && words(row.text).count() == COLUMNS;
        if depth > 0 && row.follows_a_blank || is_a_deal && !is_stock_set_apart && has_ended.contains(&true) {
            break;
        }
        let cells = cells(row.text, top, separator).ok_or_else(|| at(row.line, Slip::GridOutOfLine))?;
        for (index, cell) in cells.into_iter().enumerate() {
            let tokens = words(cell).filter_map(|word| token::read(row.line, word, typed.only_suit).ok());
            let tokens: Vec<_> = tokens.flatten().collect();
            if has_ended[index] && !tokens.is_empty() {
                return Err(at(row.line, Slip::GridHole(index + 1)));
            }
            has_ended[index] |= tokens.is_empty();
            columns[index].extend(tokens);
        }
        depth += 1;
    }
    let stock: Vec<_> = typed.rows[depth..].iter().chain(&typed.stock).collect();
    Ok(Arrangement { columns, stock: stock_of(&stock)? })
}

/// With no separator, each word belongs under the nearest of the top line, unless they are packed to the left.
fn cells<'a>(text: &'a str, top: &str, separator: Option<char>) -> Option<[&'a str; COLUMNS]> {
    let is_packed = words(text).count() == COLUMNS || !text.starts_with(' ') && !text.trim().contains("  ");
    let placed: Vec<_> = match separator {
        Some(separator) => text.split(separator).enumerate().collect(),
        None if is_packed => words(text).enumerate().collect(),
        None => {
            let nearest = |middle: usize| middles(top).enumerate().min_by_key(|(_, (above, _))| above.abs_diff(middle));
            middles(text).map(|(middle, word)| Some((nearest(middle)?.0, word))).collect::<Option<_>>()?
        }
    };
    let mut cells = [""; COLUMNS];
    for (index, cell) in placed.into_iter().filter(|(_, cell)| words(cell).next().is_some()) {
        std::mem::replace(cells.get_mut(index)?, cell).is_empty().then_some(())?;
    }
    Some(cells)
}

/// Each word, and twice the place of its middle.
fn middles(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let placed = text.split(' ').scan(0, |start, word| {
        let length = word.chars().count();
        *start += length + 1;
        Some((2 * (*start - 1) - length, word))
    });
    placed.filter(|(_, word)| !word.is_empty())
}
