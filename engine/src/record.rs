//! The text form of a game.

use std::fmt::{Display, Write};

use crate::{Action, Card, Deal, DealError, Game, Mode, Refusal, Variant};

const KEYS: [&str; 6] = ["mode", "suits", "seed", "layout", "moves", "seconds_left"];
const WORDS_PER_LINE: usize = 13;

/// Why a record can't be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs)]
pub enum RecordError {
    #[error("the record is over the limit of 1 MiB")]
    TooLarge,
    #[error("the record is over the limit of 100,000 actions")]
    TooManyActions,
    #[error("the record needs a line such as \"seed: 123\", or a layout")]
    NoDeal,
    #[error("line {line}: {cause}")]
    Line { line: usize, cause: String },
    #[error("move {number} ({action}): {refusal}")]
    Illegal { number: usize, action: Action, refusal: Refusal },
}

impl Game {
    /// The longest record that is read.
    pub const MAX_RECORD_BYTES: usize = 1 << 20;

    /// Reads a record and plays it through.
    pub fn from_record(text: &str) -> Result<Self, RecordError> {
        if text.len() > Self::MAX_RECORD_BYTES {
            return Err(RecordError::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let [mode, suits, seed, layout, moves, seconds_left] = fields(&text)?;
        let deal = deal(mode, suits, seed, layout)?;
        let mut game = Self::replay(deal, &moves.map_or(Ok(Vec::new()), |moves| actions(&moves))?)?;
        if let Some(field) = seconds_left {
            let seconds = field.value().parse().map_err(|_| field.error("seconds_left must be a whole number"))?;
            game.end(seconds).map_err(|refusal| field.error(refusal))?;
        }
        Ok(game)
    }

    /// The record that [`Game::from_record`] turns back into this game.
    pub fn to_record(&self) -> String {
        let variant = self.deal().variant();
        let mut text = format!("mode: {}\nsuits: {}\n", variant.mode(), variant.suits());
        text += &match self.deal().seed() {
            Some(seed) => format!("seed: {seed}\n"),
            None => format!("layout: {}\n", wrapped(self.deal().deck())),
        };
        if let Some(seconds) = self.seconds_left() {
            text += &format!("seconds_left: {seconds}\n");
        }
        text += format!("moves: {}", wrapped(self.actions())).trim_end();
        text + "\n"
    }

    /// Plays actions from the opening of a deal.
    pub fn replay(deal: Deal, actions: &[Action]) -> Result<Self, RecordError> {
        if actions.len() > Self::MAX_ACTIONS {
            return Err(RecordError::TooManyActions);
        }
        let mut game = Self::new(deal);
        for (index, &action) in actions.iter().enumerate() {
            game.play(action).map_err(|refusal| RecordError::Illegal { number: index + 1, action, refusal })?;
        }
        Ok(game)
    }
}

/// A key's value: the text after its colon, then any lines that it wraps onto, each with its line number.
struct Field<'a>(Vec<(usize, &'a str)>);

impl Field<'_> {
    fn value(&self) -> &str {
        self.0[0].1
    }

    fn error(&self, cause: impl Display) -> RecordError {
        at(self.0[0].0, cause)
    }

    fn words(&self) -> impl Iterator<Item = (usize, &str)> {
        self.0.iter().flat_map(|&(line, text)| {
            let words = text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
            words.map(move |word| (line, word))
        })
    }
}

/// The record's fields, in the order of `KEYS`.
fn fields(text: &str) -> Result<[Option<Field<'_>>; 6], RecordError> {
    let mut fields = [const { None }; KEYS.len()];
    let mut wrapping = None;
    for (line, text) in (1..).zip(text.split(['\n', '\r']).map(str::trim)) {
        if text.is_empty() || text.starts_with('#') {
            continue;
        }
        let Some((key, value)) = text.split_once(':') else {
            let Some(Field(lines)) = wrapping.and_then(|index: usize| fields[index].as_mut()) else {
                return Err(at(line, format_args!("expected a line such as \"seed: 123\", not {}", quoted(text))));
            };
            lines.push((line, text));
            continue;
        };
        let key = key.trim();
        let Some(index) = KEYS.iter().position(|known| known.eq_ignore_ascii_case(key)) else {
            return Err(at(line, format_args!("unknown key {}; the keys are {}", quoted(key), KEYS.join(", "))));
        };
        if fields[index].replace(Field(vec![(line, value.trim())])).is_some() {
            return Err(at(line, format_args!("the key {} is repeated", KEYS[index])));
        }
        wrapping = matches!(KEYS[index], "layout" | "moves").then_some(index);
    }
    Ok(fields)
}

fn deal(
    mode: Option<Field>,
    suits: Option<Field>,
    seed: Option<Field>,
    layout: Option<Field>,
) -> Result<Deal, RecordError> {
    let mode = mode.map_or(Ok(Mode::Classic), |field| field.value().parse().map_err(|cause| field.error(cause)))?;
    let suits = suits.unwrap_or(Field(vec![(0, "1")]));
    let variant = Variant::new(mode, suits.value().parse().unwrap_or(0)).map_err(|cause| suits.error(cause))?;
    match (seed, layout) {
        (Some(seed), None) => {
            Ok(Deal::numbered(variant, seed.value().parse().map_err(|_| seed.error(DealError::Seed))?))
        }
        (None, Some(layout)) => {
            let card = |(line, word): (usize, &str)| {
                word.parse::<Card>().map_err(|cause| at(line, format_args!("{} is no card; {cause}", quoted(word))))
            };
            let deck = layout.words().map(card).collect::<Result<_, _>>()?;
            Deal::from_layout(variant, deck).map_err(|cause| layout.error(cause))
        }
        (Some(_), Some(layout)) => Err(layout.error(DealError::Source)),
        (None, None) => Err(RecordError::NoDeal),
    }
}

fn actions(moves: &Field) -> Result<Vec<Action>, RecordError> {
    // People type spaces inside a move too, as in "10 - 2 x 3".
    const JOINERS: [char; 5] = ['-', '–', 'x', 'X', '×'];
    let mut actions = Vec::new();
    let mut words = moves.words().peekable();
    while let Some((line, word)) = words.next() {
        let mut text = word.to_owned();
        while let Some((_, more)) =
            words.next_if(|&(same, next)| same == line && (text.ends_with(JOINERS) || next.starts_with(JOINERS)))
        {
            text += more;
        }
        let number = actions.len() + 1;
        if number > Game::MAX_ACTIONS {
            return Err(RecordError::TooManyActions);
        }
        let unreadable = |cause| at(line, format_args!("move {number} ({}) can't be read; {cause}", quoted(&text)));
        actions.push(text.parse().map_err(unreadable)?);
    }
    Ok(actions)
}

fn at(line: usize, cause: impl Display) -> RecordError {
    RecordError::Line { line, cause: cause.to_string() }
}

/// Someone's text, made short and safe to print.
fn quoted(text: &str) -> String {
    const SHOWN: usize = 24;
    let shown: String = text.chars().take(SHOWN).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    format!("\"{shown}{}\"", if text.chars().nth(SHOWN).is_some() { "…" } else { "" })
}

pub(crate) fn spaced(words: &[impl Display]) -> String {
    let mut text = String::new();
    for word in words {
        write!(text, "{word} ").expect("a String takes any text");
    }
    text.pop();
    text
}

fn wrapped(words: &[impl Display]) -> String {
    words.chunks(WORDS_PER_LINE).map(spaced).collect::<Vec<_>>().join("\n  ")
}
