//! Ten lines of columns, and then the stock.

use super::arrangement::{Arrangement, stock_of};
use super::label::number_in;
use super::rows::{Row, Typed};
use crate::record::fields::at;
use crate::shape::COLUMNS;
use crate::view::SEQUENCE;
use crate::{Mode, ReadError, Slip};

pub fn arrange(typed: &Typed) -> Result<Arrangement, ReadError> {
    let (columns, rest) = typed.rows.split_at(typed.rows.len().min(COLUMNS));
    let stock: Vec<_> = rest.iter().chain(&typed.stock).filter(|row| !row.tokens.is_empty()).collect();
    if is_a_bare_deck(typed, columns) {
        return Err(at(typed.first_line, Slip::BareDeck));
    }
    let mut numbered = (0..).zip(columns).filter_map(|(index, row)| Some((index, row.line, number_in(row.label?)?)));
    let first = usize::from(numbered.clone().next().is_none_or(|(index, _, number)| number != index));
    if let Some((index, line, _)) = numbered.find(|&(index, _, number)| number != index + first) {
        return Err(at(line, Slip::MissingColumn(index + first)));
    }
    let last_line = columns.last().map_or(typed.first_line, |row| row.line);
    if columns.len() < COLUMNS {
        return Err(at(last_line, Slip::ColumnCount(columns.len())));
    }
    if typed.unseen_deals.is_none() && may_lack_a_column(columns, &stock) {
        return Err(at(last_line, Slip::ColumnOrDeal));
    }
    Ok(Arrangement { columns: std::array::from_fn(|index| columns[index].tokens.clone()), stock: stock_of(&stock)? })
}

/// All the cards of a game and nothing else, in lines that were simply wrapped.
fn is_a_bare_deck(typed: &Typed, columns: &[Row]) -> bool {
    let rows = || typed.rows.iter().chain(&typed.stock);
    let is_bare = rows().all(|row| row.label.is_none() && row.tokens.iter().all(|token| !token.is_face_down));
    let cards = rows().map(|row| row.tokens.len()).sum();
    let as_the_first = columns.iter().filter(|row| row.tokens.len() == columns[0].tokens.len()).count();
    let is_wrapped = columns.len() < COLUMNS || as_the_first >= COLUMNS - 1;
    is_bare && is_wrapped && [Mode::Classic, Mode::Timed].map(|mode| mode.sequences() * SEQUENCE).contains(&cards)
}

/// If an empty column was left out, or left as a blank line, a row of the stock has taken the last place.
fn may_lack_a_column(columns: &[Row], stock: &[&Row]) -> bool {
    let Some((last, others)) = columns.split_last() else { return false };
    let blanks = columns[1..].iter().filter(|row| row.follows_a_blank).count();
    let stands_out = others.iter().all(|row| row.label.is_some()) || (1..others.len()).contains(&blanks);
    let is_like_a_deal = last.tokens.len() == COLUMNS
        && last.tokens.iter().all(|token| token.is_face_down == last.tokens[0].is_face_down);
    last.label.is_none() && is_like_a_deal && stands_out && stock.iter().all(|row| row.tokens.len() == COLUMNS)
}
