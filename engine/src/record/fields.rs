//! A record's `key: value` lines.

use crate::{Action, Game, ReadError, RecordError, Slip};

pub const KEYS: [&str; 6] = ["mode", "suits", "seed", "layout", "moves", "seconds_left"];

/// Its number, and its text.
pub type Line<'a> = (usize, &'a str);

/// A key's value: the text after its colon, then any lines that it wraps onto.
pub struct Field<'a>(pub Vec<Line<'a>>);

pub struct Fields<'a> {
    pub mode: Option<Field<'a>>,
    pub suits: Option<Field<'a>>,
    pub seed: Option<Field<'a>>,
    pub layout: Option<Field<'a>>,
    pub moves: Option<Field<'a>>,
    pub seconds_left: Option<Field<'a>>,
}

impl<'a> Fields<'a> {
    pub fn read(lines: &[Line<'a>]) -> Result<Self, ReadError> {
        let mut fields = [const { None }; KEYS.len()];
        let mut wrapping = None;
        for &(line, text) in lines {
            let text = text.trim();
            if text.is_empty() || text.starts_with('#') {
                continue;
            }
            let Some((key, value)) = text.split_once(':') else {
                let Some(Field(lines)) = wrapping.and_then(|index: usize| fields[index].as_mut()) else {
                    return Err(at(line, Slip::NoKey(quoted(text))));
                };
                lines.push((line, text));
                continue;
            };
            let key = key.trim();
            let Some(index) = place_of(key) else {
                return Err(at(line, Slip::UnknownKey(quoted(key))));
            };
            if fields[index].replace(Field(vec![(line, value.trim())])).is_some() {
                return Err(at(line, Slip::RepeatedKey(KEYS[index])));
            }
            wrapping = matches!(KEYS[index], "layout" | "moves").then_some(index);
        }
        let [mode, suits, seed, layout, moves, seconds_left] = fields;
        Ok(Self { mode, suits, seed, layout, moves, seconds_left })
    }
}

impl Field<'_> {
    pub fn value(&self) -> &str {
        self.0[0].1
    }

    pub fn error(&self, cause: impl Into<Slip>) -> ReadError {
        at(self.0[0].0, cause)
    }

    pub fn words(&self) -> impl Iterator<Item = Line<'_>> {
        self.0.iter().flat_map(|&(line, text)| words(text).map(move |word| (line, word)))
    }

    pub fn actions(&self) -> Result<Vec<Action>, ReadError> {
        // People type spaces inside a move too, as in "10 - 2 x 3".
        const JOINERS: [char; 5] = ['-', '–', 'x', 'X', '×'];
        let mut actions = Vec::new();
        let mut words = self.words().peekable();
        while let Some((line, word)) = words.next() {
            let mut text = word.to_owned();
            while let Some((_, more)) =
                words.next_if(|&(same, next)| same == line && (text.ends_with(JOINERS) || next.starts_with(JOINERS)))
            {
                text += more;
            }
            let number = actions.len() + 1;
            if number > Game::MAX_ACTIONS {
                return Err(RecordError::TooManyActions.into());
            }
            let unreadable = |_| at(line, Slip::BadMove(number, quoted(&text)));
            actions.push(text.parse().map_err(unreadable)?);
        }
        Ok(actions)
    }
}

pub fn key_of(line: &str) -> Option<&'static str> {
    place_of(line.split_once(':')?.0).map(|place| KEYS[place])
}

/// Two marks are a card that hasn't been seen.
pub fn is_comment(line: &str) -> bool {
    line.trim_start().strip_prefix('#').is_some_and(|rest| !rest.starts_with('#'))
}

/// In [`KEYS`].
fn place_of(key: &str) -> Option<usize> {
    KEYS.iter().position(|known| known.eq_ignore_ascii_case(key.trim()))
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| [',', ';', '、', '"'].contains(&c) || c.is_whitespace()).filter(|word| !word.is_empty())
}

pub fn at(line: usize, cause: impl Into<Slip>) -> ReadError {
    ReadError::Line(line, cause.into())
}

/// Someone's text, made short and safe to print.
pub fn quoted(text: &str) -> String {
    const SHOWN: usize = 24;
    let shown: String = text.chars().take(SHOWN).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    format!("\"{shown}{}\"", if text.chars().nth(SHOWN).is_some() { "…" } else { "" })
}
