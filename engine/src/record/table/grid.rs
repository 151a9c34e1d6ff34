//! The table as it looks: a row to a line, with the buried cards at the top and the stock beneath.

use super::arrangement::{Arrangement, stock_of};
use super::rows::{Row, Typed};
use crate::record::fields::{at, words};
use crate::record::token::{self, Token};
use crate::rules::PILES;
use crate::shape::{COLUMNS, is_an_opening};
use crate::{ReadError, Slip};

/// What spreadsheets put between cells.
const SEPARATORS: [char; 3] = ['\t', ';', ','];

/// Nothing unless it is ten cells wide or indented like a grid, and no line has a label.
pub fn arrange(typed: &Typed) -> Option<Result<Arrangement, ReadError>> {
    let top = typed.header.or(typed.rows.first().map(|row| row.text))?;
    let separator = SEPARATORS.into_iter().find(|&separator| top.contains(separator));
    let width = separator.map_or(middles(top).count(), |separator| top.split(separator).count());
    if typed.rows.iter().any(|row| row.label.is_some()) {
        None
    } else if typed.header.is_some() || cells(top, top, separator).is_some() && width >= COLUMNS {
        Some(transposed(typed, top, separator))
    } else if separator.is_none() && is_unevenly_indented(typed) {
        // A column is empty, so only a row of the stock can show where the ten are.
        let deal =
            typed.rows.iter().find(|row| middles(row.text).count() == COLUMNS && is_packed(row.text) == is_packed(top));
        Some(deal.map_or(Err(at(typed.first_line, Slip::GridOutOfLine)), |deal| transposed(typed, deal.text, None)))
    } else {
        None
    }
}

fn is_unevenly_indented(typed: &Typed) -> bool {
    let indent = |row: &Row| row.text.len() - row.text.trim_start().len();
    typed.rows.windows(2).any(|pair| indent(&pair[0]).abs_diff(indent(&pair[1])) > 2)
}

/// Whether to tell of a slip as if the text were a grid: two lines of ten begin few tables that are typed by columns.
pub fn is_likely(typed: &Typed) -> bool {
    let is_ten_wide = |row: &Row| row.tokens.len() == COLUMNS || row.text.matches(SEPARATORS).count() == COLUMNS - 1;
    let is_short = |row: &Row| row.tokens.len() < COLUMNS;
    is_unevenly_indented(typed)
        || typed.rows.iter().take(2).all(is_ten_wide)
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
    let (mut columns, mut depth): ([Vec<Token>; COLUMNS], _) = Default::default();
    let is_squeezed = separator.is_none() && typed.rows.iter().all(|row| is_packed(row.text));
    let mut has_ended = [false; COLUMNS];
    let is_stock_set_apart = typed.mentions_the_stock || typed.rows.iter().skip(1).any(|row| row.follows_a_blank);
    for row in &typed.rows {
        let is_a_deal = row.tokens.len() == COLUMNS && words(row.text).count() == COLUMNS;
        // A blank line can't end the grid while a column has yet to reach its face-up cards.
        let can_end = depth > 0 && columns.iter().all(|column| column.last().is_none_or(|token| !token.is_face_down));
        if can_end && row.follows_a_blank || is_a_deal && !is_stock_set_apart && has_ended.contains(&true) {
            break;
        }
        let cells = cells(row.text, top, separator).ok_or_else(|| at(row.line, Slip::GridOutOfLine))?;
        for (index, cell) in cells.into_iter().enumerate() {
            let tokens = words(cell).filter_map(|word| token::read(row.line, word, typed.only_suit).ok());
            let tokens: Vec<_> = tokens.flatten().collect();
            if has_ended[index] && !tokens.is_empty() {
                return Err(at(row.line, if is_squeezed { Slip::GridOutOfLine } else { Slip::GridHole(index + 1) }));
            }
            has_ended[index] |= tokens.is_empty();
            columns[index].extend(tokens);
        }
        depth += 1;
    }
    let (rows, rest) = typed.rows.split_at(depth);
    let stock: Vec<_> = rest.iter().chain(&typed.stock).collect();
    // Where spaces have been squeezed out, only a new deal's short row is known to belong on the left.
    let is_a_new_deal = is_an_opening(columns.each_ref().map(Vec::len), COLUMNS * PILES);
    if let Some(row) = rows.iter().find(|row| is_squeezed && !is_a_new_deal && words(row.text).count() < COLUMNS) {
        return Err(at(row.line, Slip::GridOutOfLine));
    }
    Ok(Arrangement { columns, stock: stock_of(&stock)? })
}

/// With no separator, each word belongs under the nearest of the top line, unless they are packed to the left.
fn cells<'a>(text: &'a str, top: &str, separator: Option<char>) -> Option<[&'a str; COLUMNS]> {
    let placed: Vec<_> = match separator {
        Some(separator) => text.split(separator).enumerate().collect(),
        None if words(text).count() == COLUMNS || is_packed(text) => words(text).enumerate().collect(),
        None => {
            let above: Vec<_> = middles(top).map(|(middle, _)| middle).take(COLUMNS + 1).collect();
            let nearest = |middle: usize| (0..above.len()).min_by_key(|&index| above[index].abs_diff(middle));
            middles(text).map(|(middle, word)| Some((nearest(middle)?, word))).collect::<Option<_>>()?
        }
    };
    let mut cells = [""; COLUMNS];
    for (index, cell) in placed.into_iter().filter(|(_, cell)| words(cell).next().is_some()) {
        std::mem::replace(cells.get_mut(index)?, cell).is_empty().then_some(())?;
    }
    Some(cells)
}

fn is_packed(text: &str) -> bool {
    !text.starts_with(' ') && !text.trim().contains("  ")
}

/// Each word, and twice the place of its middle.
fn middles(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let placed = text.split(' ').scan(0, |start, word| {
        let length = word.chars().count();
        *start += length + 1;
        Some((2 * (*start - 1) - length, word))
    });
    placed.filter(|(_, word)| words(word).next().is_some())
}
