//! The text form of a game: a numbered deal, a link to one, a layout or a table, and then its moves.

mod error;
mod fields;
mod layout;
mod link;
mod remark;
mod slip;
mod table;
mod text;
mod token;

use std::fmt::{Display, Write};

pub use error::RecordError;
use fields::{Field, Fields, key_of};
pub use remark::Remark;
pub use slip::{ReadError, Slip};

use crate::shape::{COLUMNS, is_an_opening};
use crate::view::SEQUENCE;
use crate::{Action, Deal, Game, Progress, Refusal, Sketch, SketchError};

const WORDS_PER_LINE: usize = 13;

/// Where a record's moves begin.
enum Start {
    Deal(Deal),
    Table(Box<Sketch>, Option<Remark>),
}

impl Game {
    /// The longest record that is read.
    pub const MAX_RECORD_BYTES: usize = 1 << 20;

    /// Reads a record, or a table whose cards are all known, and plays it through.
    pub fn from_record(text: &str) -> Result<Self, RecordError> {
        Ok(Self::read(text)?)
    }

    /// As [`Game::from_record`], with an error that can be translated.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        read(text, |start, actions, seconds_left| {
            let deal = match start {
                Start::Deal(deal) => deal,
                Start::Table(sketch, _) => sketch.deal().ok_or(RecordError::Unknown(sketch.unknown()))?,
            };
            let mut game = Self::replay(deal, &actions)?;
            if let Some(field) = seconds_left {
                let seconds = field.value().parse().map_err(|_| field.error(Slip::Seconds))?;
                game.end(seconds).map_err(|refusal| field.error(refusal))?;
            }
            Ok(game)
        })
    }

    /// The record that [`Game::from_record`] turns back into this game.
    pub fn to_record(&self) -> String {
        let (deal, variant) = (self.deal(), self.deal().variant());
        let mut text = format!("mode: {}\nsuits: {}\n", variant.mode(), variant.suits());
        text += &match (deal.seed(), deal.stacks()) {
            (Some(seed), _) => format!("seed: {seed}\n"),
            (_, Some(stacks)) => table_lines(&stacks),
            _ => format!("layout: {}\n", wrapped(deal.deck(), WORDS_PER_LINE)),
        };
        if let Some(seconds) = self.seconds_left() {
            text += &format!("seconds_left: {seconds}\n");
        }
        text + &moves_line(self.actions())
    }

    /// Plays actions from the opening of a deal.
    pub fn replay(deal: Deal, actions: &[Action]) -> Result<Self, RecordError> {
        let mut game = Self::new(deal);
        play(actions, &mut |action| game.play(action))?;
        Ok(game)
    }
}

impl Progress {
    /// Like [`Game::from_record`], but a table may have unknown cards. One that turns up is awaited.
    pub fn from_record(text: &str) -> Result<Self, RecordError> {
        match Game::from_record(text) {
            Err(RecordError::Unknown(_)) => {
                Sketch::from_record(text).and_then(|(sketch, actions)| sketch.replay(&actions))
            }
            game => game.map(|game| Self::clone(&game)),
        }
    }
}

impl Sketch {
    /// Reads a table or a Classic record, and gives its first table, [completed](Self::completed), and its actions.
    pub fn from_record(text: &str) -> Result<(Self, Vec<Action>), RecordError> {
        Ok(Self::read(text)?)
    }

    /// As [`Sketch::from_record`], with an error that can be translated.
    pub fn read(text: &str) -> Result<(Self, Vec<Action>), ReadError> {
        read(text, |start, actions, seconds_left| {
            let sketch = match start {
                Start::Deal(deal) => Self::of(&deal).ok_or(RecordError::NotClassic)?.completed()?,
                Start::Table(sketch, _) => *sketch,
            };
            seconds_left.map_or(Ok(()), |field| Err(field.error(Refusal::NoClock)))?;
            sketch.replay(&actions)?;
            Ok((sketch, actions))
        })
    }

    /// The text that [`Sketch::from_record`] reads.
    pub fn to_record(&self, actions: &[Action]) -> Result<String, SketchError> {
        let (variant, shape, deck) = self.laid_out()?;
        let stacks = shape.stacks(&|id, is_marked| deck[id].map_or("##".to_owned(), |card| card.marked(is_marked)));
        let kings = deck[self.cards().count()..].iter().flatten().step_by(SEQUENCE);
        let done: Vec<_> = kings.map(|king| king.suit().letter()).collect();
        Ok(format!(
            "suits: {}\ndone: {}\n{}{}",
            variant.suits(),
            spaced(&done),
            table_lines(&stacks),
            moves_line(actions)
        ))
    }
}

/// `finish` gets the start, the actions and `seconds_left`.
fn read<T>(
    text: &str,
    finish: impl FnOnce(Start, Vec<Action>, Option<Field>) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    if text.len() > Game::MAX_RECORD_BYTES {
        return Err(RecordError::TooLarge.into());
    }
    let text = text::plain(text);
    let mut lines = text::lines(&text);
    let table = table::take(&mut lines);
    let has_deal = table.is_some() || lines.iter().any(|line| matches!(key_of(line.1), Some("seed" | "layout")));
    let linked = link::find(&lines).filter(|_| !has_deal).map(|link| link::read(link, &lines));
    let Fields { mode, suits, seed, layout, moves, seconds_left } = linked.unwrap_or_else(|| Fields::read(&lines))?;
    let start = match table {
        Some(table) => {
            table::read(&table, mode, suits).map(|(sketch, remark)| Start::Table(Box::new(sketch), remark))?
        }
        None => Start::Deal(layout::deal(mode, suits, seed, layout)?),
    };
    finish(start, moves.map_or(Ok(Vec::new()), |moves| moves.actions())?, seconds_left)
}

pub(crate) fn play(actions: &[Action], play: &mut dyn FnMut(Action) -> Result<(), Refusal>) -> Result<(), RecordError> {
    if actions.len() > Game::MAX_ACTIONS {
        return Err(RecordError::TooManyActions);
    }
    (1..).zip(actions).try_for_each(|(number, &action)| {
        play(action).map_err(|refusal| RecordError::Illegal { number, action, refusal })
    })
}

fn table_lines(stacks: &[Vec<String>]) -> String {
    let is_opening = is_an_opening(std::array::from_fn(|index| stacks[index].len()), stacks[COLUMNS].len());
    let line = |(index, stack): (usize, &Vec<String>)| match index {
        COLUMNS => format!("stock: {}\n", wrapped(stack, COLUMNS)),
        _ if is_opening && !stack[0].starts_with(['-', '#']) => format!("{}: +{}\n", index + 1, spaced(stack)),
        _ => format!("{}: {}\n", index + 1, spaced(stack)),
    };
    stacks.iter().enumerate().map(line).collect()
}

fn moves_line(actions: &[Action]) -> String {
    format!("moves: {}", wrapped(actions, WORDS_PER_LINE)).trim_end().to_owned() + "\n"
}

pub(crate) fn spaced(words: &[impl Display]) -> String {
    let mut text = String::new();
    for word in words {
        write!(text, "{word} ").expect("a String takes any text");
    }
    text.pop();
    text
}

fn wrapped(words: &[impl Display], per_line: usize) -> String {
    words.chunks(per_line).map(spaced).collect::<Vec<_>>().join("\n  ")
}
