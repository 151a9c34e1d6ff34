//! A table's cards in their columns and its stock, however they were typed, and the checks on them.

use super::rows::{Row, Typed};
use crate::record::fields::at;
use crate::record::token::Token;
use crate::rules::PILES;
use crate::shape::{COLUMNS, is_an_opening};
use crate::{ReadError, Remark, Sketch, SketchError, Slip, Stack};

/// Of the cards that are there too often, how many have their lines named.
const MOST_TRACED: usize = 4;

pub struct Arrangement {
    pub columns: [Vec<Token>; COLUMNS],
    pub stock: Vec<Token>,
}

/// A deal to a line, or a column to a line.
pub fn stock_of(rows: &[&Row]) -> Result<Vec<Token>, ReadError> {
    let depth = rows.first().map_or(0, |row| row.tokens.len());
    let is_by_column = rows.len() == COLUMNS && depth <= PILES;
    let is_odd =
        |row: &&&Row| if is_by_column { row.tokens.len() != depth } else { !row.tokens.len().is_multiple_of(COLUMNS) };
    if let Some(row) = rows.iter().find(is_odd) {
        let may_lack_a_column = rows.len() < COLUMNS && depth <= PILES;
        return Err(at(row.line, Slip::StockLine { cards: row.tokens.len(), may_lack_a_column }));
    }
    Ok(match is_by_column {
        true => (0..depth).flat_map(|deal| rows.iter().map(move |row| row.tokens[deal])).collect(),
        false => rows.iter().flat_map(|row| row.tokens.clone()).collect(),
    })
}

impl Arrangement {
    pub fn sketch(&self, typed: &Typed) -> Result<(Sketch, Option<Remark>), ReadError> {
        let stock = match typed.unseen_deals {
            Some((_, deals @ ..=PILES)) if self.stock.is_empty() => vec![None; deals * COLUMNS],
            Some((line, deals)) if deals.checked_mul(COLUMNS) != Some(self.stock.len()) => {
                return Err(at(line, Slip::StockForms));
            }
            _ => self.stock.iter().map(|token| token.card).collect(),
        };
        let done = typed.done.clone().map(|done| done.1);
        let mut sketch = Sketch { suits: typed.suits, stock, done, ..Sketch::default() };
        let is_a_deal = is_an_opening(self.columns.each_ref().map(Vec::len), sketch.stock.len())
            && self
                .columns
                .iter()
                .any(|column| column.iter().all(|token| !token.is_face_down && !token.is_said_face_up));
        for (stack, tokens) in sketch.columns.iter_mut().zip(&self.columns) {
            let face_down = if is_a_deal { tokens.len() - 1 } else { face_down(tokens)? };
            *stack = Stack { cards: tokens.iter().map(|token| token.card).collect(), face_down };
        }
        let sketch = sketch.completed().map_err(|cause| self.explain(cause, typed))?;
        let remark = is_a_deal.then_some(Remark::ReadAsDeal).or(sketch.too_jumbled().map(Remark::TooJumbled));
        Ok((sketch, remark))
    }

    /// Adds the line, and what to do.
    fn explain(&self, cause: SketchError, typed: &Typed) -> ReadError {
        let tokens = || self.columns.iter().flatten().chain(&self.stock);
        let line_of = |token: Option<&Token>| token.map_or(typed.first_line, |token| token.line);
        let has_no_stock = self.stock.is_empty() && typed.unseen_deals.is_none();
        let has_unknown = tokens().any(|token| token.card.is_none());
        match &cause {
            SketchError::Stock => at(line_of(self.stock.last()), Slip::Table(cause)),
            &(SketchError::TooManyFaceDown(column)
            | SketchError::UnknownFaceUp(column)
            | SketchError::BuriedSequence(column)) => at(line_of(self.columns[column].first()), Slip::Table(cause)),
            SketchError::Suits => at(typed.done.as_ref().map_or(typed.first_line, |done| done.0), Slip::Table(cause)),
            SketchError::SuitsOpen | SketchError::DoneOpen(_) => at(typed.first_line, Slip::Table(cause)),
            &SketchError::Pack { deals_that_fit: Some(deals), .. } if has_no_stock => {
                at(line_of(tokens().last()), Slip::NoStock(cause, deals))
            }
            // As when only the ten cards that show have been typed.
            SketchError::Pack { found, expected, .. }
                if found != expected && self.columns.iter().all(|column| column.len() == 1) =>
            {
                at(typed.first_line, Slip::NoHiddenCards(cause))
            }
            SketchError::Pack { found, expected, .. }
                if has_no_stock && found != expected && (has_unknown || found + COLUMNS <= *expected) =>
            {
                at(line_of(tokens().last()), Slip::PerhapsNoStock(cause))
            }
            SketchError::Pack { extra, .. } => {
                let lines_of = |card| {
                    let mut lines: Vec<_> =
                        tokens().filter(|token| token.card == Some(card)).map(|token| token.line).collect();
                    lines.sort_unstable();
                    lines.dedup();
                    lines
                };
                let traces = extra.chunk_by(PartialEq::eq).take(MOST_TRACED).map(|same| (same[0], lines_of(same[0])));
                let (traces, line) = (traces.collect(), extra.first().and_then(|&card| lines_of(card).pop()));
                at(line.unwrap_or(typed.first_line), Slip::Traced(cause, traces))
            }
        }
    }
}

/// How many of a column's cards are face down.
fn face_down(tokens: &[Token]) -> Result<usize, ReadError> {
    let count = tokens.iter().take_while(|token| token.is_face_down).count();
    match (tokens.last(), tokens[count..].iter().find(|token| token.is_face_down)) {
        (Some(exposed), _) if exposed.is_face_down => Err(at(exposed.line, Slip::LastFaceDown)),
        (_, Some(token)) => Err(at(token.line, Slip::FaceDownOnFaceUp)),
        _ => Ok(count),
    }
}
