//! A Classic table typed as it lies: ten lines of columns, and then the stock.

use super::fields::{Field, KEYS, Line, at, place_of, quoted, words};
use super::layout::{mode_of, variant_of};
use super::token::{self, Token};
use crate::rules::PILES;
use crate::shape::COLUMNS;
use crate::{Mode, ReadError, Sketch, SketchError, Slip, Stack, Suit};

/// Twice the pack: a table with fewer is still told which cards are too many.
const MOST_CARDS: usize = 208;
/// Of the cards that are there too often, how many have their lines named.
const MOST_TRACED: usize = 4;

/// A line of cards.
struct Row<'a> {
    line: usize,
    label: Option<&'a str>,
    tokens: Vec<Token>,
    follows_a_blank: bool,
}

#[derive(Default)]
struct Typed<'a> {
    columns: Vec<Row<'a>>,
    stock: Vec<Row<'a>>,
    /// Each with its line.
    unseen_deals: Option<(usize, usize)>,
    done: Option<(usize, Vec<Suit>)>,
}

/// Takes a table's lines out from among the keys and comments. A text with a seed or a layout has none.
pub fn take<'a>(lines: &mut Vec<Line<'a>>) -> Option<Vec<Line<'a>>> {
    let key = |text: &str| split(text).0.and_then(place_of).map(|place| KEYS[place]);
    let is_comment = |text: &str| text.starts_with('#') && !text.starts_with("##");
    let has_cards = |text: &str| words(split(text).1).next().is_some_and(|word| token::read(word).is_ok());
    let texts = || lines.iter().map(|line| line.1).filter(|text| !is_comment(text));
    let has_deal = texts().any(|text| matches!(key(text), Some("seed" | "layout")));
    if has_deal || !texts().any(|text| key(text).is_none() && has_cards(text)) {
        return None;
    }
    let mut is_in_moves = false;
    let is_of_table = |&mut (_, text): &mut Line| {
        if text.contains(':') && !is_comment(text) {
            is_in_moves = key(text) == Some("moves");
        }
        !is_comment(text) && key(text).is_none() && (!is_in_moves || has_cards(text))
    };
    Some(lines.extract_if(.., is_of_table).collect())
}

/// The sketch is completed.
pub fn read(lines: &[Line], mode: Option<Field>, suits: Option<Field>) -> Result<Sketch, ReadError> {
    let typed = Typed::read(lines)?;
    let first_line = lines.iter().find(|line| !line.1.is_empty()).map_or(1, |line| line.0);
    if typed.is_a_bare_deck() {
        return Err(at(first_line, Slip::BareDeck));
    }
    if let (Mode::Timed, Some(mode)) = (mode_of(mode.as_ref())?, &mode) {
        return Err(mode.error(Slip::NotClassic));
    }
    let sketch = Sketch {
        suits: suits.map(|suits| variant_of(Mode::Classic, &suits)).transpose()?.map(|variant| variant.suits()),
        columns: typed.columns(first_line)?,
        stock: typed.stock()?.into_iter().map(|token| token.card).collect(),
        done: typed.done.clone().map(|done| done.1),
    };
    sketch.completed().map_err(|cause| typed.explain(cause, first_line))
}

/// A line's label, such as `1:` or `1.`, if it has one, and the rest.
fn split(text: &str) -> (Option<&str>, &str) {
    let listed =
        text.split_once(['.', ')']).filter(|(number, rest)| number.parse::<u8>().is_ok() && !rest.starts_with('.'));
    text.split_once(':').or(listed).map_or((None, text), |(label, rest)| (Some(label.trim()), rest.trim()))
}

fn number_in(label: &str) -> Option<usize> {
    label.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok()
}

impl<'a> Typed<'a> {
    fn read(lines: &[Line<'a>]) -> Result<Self, ReadError> {
        let (mut typed, mut cards, mut follows_a_blank) = (Self::default(), 0, false);
        for &(line, text) in lines {
            let (label, rest) = split(text);
            let name = label.unwrap_or_default().to_lowercase();
            let is_stock = name.starts_with("stock") || name.starts_with("deal");
            let is_heading = name.chars().count() > 1 && number_in(&name).is_none();
            match (name.as_str(), rest.trim_end_matches("deals").trim_end_matches("deal").trim_end().parse()) {
                ("done" | "off", _) if words(rest).next().is_none() => {}
                ("done" | "off", _) if typed.done.is_some() => return Err(at(line, Slip::RepeatedKey("done"))),
                ("done" | "off", _) => typed.done = Some((line, finished(line, rest)?)),
                ("stock" | "deals" | "deals left", Ok(_)) if typed.unseen_deals.is_some() => {
                    return Err(at(line, Slip::RepeatedKey("stock")));
                }
                ("stock" | "deals" | "deals left", Ok(deals)) => typed.unseen_deals = Some((line, deals)),
                _ if words(rest).next().is_none()
                    && (label.is_none() || is_heading || typed.columns.len() == COLUMNS) => {}
                _ => {
                    let tokens = tokens(line, rest, label.filter(|_| is_heading && !is_stock), MOST_CARDS - cards)?;
                    cards += tokens.len();
                    let is_column = typed.columns.len() < COLUMNS && !is_stock;
                    let rows = if is_column { &mut typed.columns } else { &mut typed.stock };
                    rows.push(Row { line, label, tokens, follows_a_blank });
                }
            }
            follows_a_blank = label.is_none() && words(rest).next().is_none();
        }
        Ok(typed)
    }

    /// All the cards of a game and nothing else, in lines that were simply wrapped.
    fn is_a_bare_deck(&self) -> bool {
        let rows = || self.columns.iter().chain(&self.stock);
        let is_bare = rows().all(|row| row.label.is_none() && row.tokens.iter().all(|token| !token.is_face_down));
        let cards = rows().map(|row| row.tokens.len()).sum();
        let as_the_first = self.columns.iter().filter(|row| row.tokens.len() == self.columns[0].tokens.len()).count();
        let is_wrapped = self.columns.len() < COLUMNS || as_the_first >= COLUMNS - 1;
        is_bare && is_wrapped && [Mode::Classic, Mode::Timed].map(|mode| mode.sequences() * 13).contains(&cards)
    }

    fn columns(&self, first_line: usize) -> Result<[Stack; COLUMNS], ReadError> {
        let mut numbered =
            (0..).zip(&self.columns).filter_map(|(index, row)| Some((index, row.line, number_in(row.label?)?)));
        let first = usize::from(numbered.clone().next().is_none_or(|(index, _, number)| number != index));
        if let Some((index, line, _)) = numbered.find(|&(index, _, number)| number != index + first) {
            return Err(at(line, Slip::MissingColumn(index + first)));
        }
        let stacks = self.columns.iter().map(stack).collect::<Result<Vec<_>, _>>()?;
        let (count, last_line) = (stacks.len(), self.columns.last().map_or(first_line, |row| row.line));
        let stacks = stacks.try_into().map_err(|_| at(last_line, Slip::ColumnCount(count)))?;
        if self.may_lack_a_column() {
            return Err(at(last_line, Slip::ColumnOrDeal));
        }
        Ok(stacks)
    }

    /// If an empty column was left out, or left as a blank line, a row of the stock has taken the last place.
    fn may_lack_a_column(&self) -> bool {
        let Some((last, others)) = self.columns.split_last() else { return false };
        let blanks = self.columns[1..].iter().filter(|row| row.follows_a_blank).count();
        let stands_out = others.iter().all(|row| row.label.is_some()) || (1..others.len()).contains(&blanks);
        let is_like_a_deal = last.tokens.len() == COLUMNS
            && last.tokens.iter().all(|token| token.is_face_down == last.tokens[0].is_face_down);
        last.label.is_none()
            && is_like_a_deal
            && stands_out
            && self.unseen_deals.is_none()
            && self.stock.iter().all(|row| row.tokens.len() == COLUMNS)
    }

    fn stock(&self) -> Result<Vec<Token>, ReadError> {
        let depth = self.stock.first().map_or(0, |row| row.tokens.len());
        let is_by_column = self.stock.len() == COLUMNS && depth <= PILES;
        let is_odd = |row: &&Row| {
            if is_by_column { row.tokens.len() != depth } else { !row.tokens.len().is_multiple_of(COLUMNS) }
        };
        if let Some(row) = self.stock.iter().find(is_odd) {
            let may_lack_a_column = self.stock.len() < COLUMNS && depth <= PILES;
            return Err(at(row.line, Slip::StockLine { cards: row.tokens.len(), may_lack_a_column }));
        }
        let tokens: Vec<_> = match is_by_column {
            true => (0..depth).flat_map(|deal| self.stock.iter().map(move |row| row.tokens[deal])).collect(),
            false => self.stock.iter().flat_map(|row| row.tokens.clone()).collect(),
        };
        match self.unseen_deals {
            Some((_, deals @ ..=PILES)) if tokens.is_empty() => {
                Ok(vec![Token { card: None, is_face_down: true }; deals * COLUMNS])
            }
            Some((line, deals)) if deals.checked_mul(COLUMNS) != Some(tokens.len()) => Err(at(line, Slip::StockForms)),
            _ => Ok(tokens),
        }
    }

    /// As when only the ten cards that show have been typed.
    fn lacks_hidden_cards(&self) -> bool {
        self.columns.iter().all(|row| row.tokens.len() == 1)
    }

    /// Adds the line, and what to do.
    fn explain(&self, cause: SketchError, first_line: usize) -> ReadError {
        match &cause {
            SketchError::Stock => at(self.stock.last().map_or(first_line, |row| row.line), Slip::Table(cause)),
            &(SketchError::TooManyFaceDown(column)
            | SketchError::UnknownFaceUp(column)
            | SketchError::BuriedSequence(column)) => at(self.columns[column].line, Slip::Table(cause)),
            SketchError::Suits => at(self.done.as_ref().map_or(first_line, |done| done.0), Slip::Table(cause)),
            SketchError::SuitsOpen | SketchError::DoneOpen(_) => at(first_line, Slip::Table(cause)),
            &SketchError::Pack { deals_that_fit: Some(deals), .. }
                if self.stock.is_empty() && self.unseen_deals.is_none() =>
            {
                at(self.columns[COLUMNS - 1].line, Slip::NoStock(cause, deals))
            }
            SketchError::Pack { found, expected, .. } if found != expected && self.lacks_hidden_cards() => {
                at(first_line, Slip::NoHiddenCards(cause))
            }
            SketchError::Pack { extra, .. } => {
                let lines_of = |card| {
                    let rows = self.columns.iter().chain(&self.stock);
                    rows.filter(move |row| row.tokens.iter().any(|token| token.card == Some(card))).map(|row| row.line)
                };
                let trace = |same: &[_]| (same[0], lines_of(same[0]).collect());
                let traces = extra.chunk_by(PartialEq::eq).take(MOST_TRACED).map(trace).collect();
                let line = extra.first().and_then(|&card| lines_of(card).next_back());
                at(line.unwrap_or(first_line), Slip::Traced(cause, traces))
            }
        }
    }
}

/// `key` is a label that may have been meant as one.
fn tokens(line: usize, text: &str, key: Option<&str>, room: usize) -> Result<Vec<Token>, ReadError> {
    let mut tokens = Vec::new();
    for word in words(text) {
        tokens.extend(token::read(word).map_err(|slip| match key.filter(|_| tokens.is_empty()) {
            Some(key) => at(line, Slip::UnknownTableKey(quoted(key))),
            None if text.to_lowercase().contains("suit") => at(line, Slip::SuitsInWords),
            None => at(line, slip),
        })?);
        if tokens.len() > room {
            return Err(at(line, Slip::FarTooManyCards));
        }
    }
    Ok(tokens)
}

fn stack(row: &Row) -> Result<Stack, ReadError> {
    let face_down = row.tokens.iter().take_while(|token| token.is_face_down).count();
    if row.tokens.last().is_some_and(|exposed| exposed.is_face_down) {
        Err(at(row.line, Slip::LastFaceDown))
    } else if row.tokens[face_down..].iter().any(|token| token.is_face_down) {
        Err(at(row.line, Slip::FaceDownOnFaceUp))
    } else {
        Ok(Stack { cards: row.tokens.iter().map(|token| token.card).collect(), face_down })
    }
}

/// Suits as letters or signs, or a card of each.
fn finished(line: usize, text: &str) -> Result<Vec<Suit>, ReadError> {
    let of_word = |word: &str| match token::card(word) {
        Some(card) => Some(vec![card.suit]),
        None => word.chars().filter(|sign| !('\u{fe0e}'..='\u{fe0f}').contains(sign)).map(token::suit).collect(),
    };
    let suits: Option<Vec<_>> = words(text).map(of_word).collect();
    suits.map(|suits| suits.concat()).ok_or_else(|| at(line, Slip::BadDone))
}
