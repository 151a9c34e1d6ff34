use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The last `count` cards of one column going to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs)]
pub struct Move {
    pub from: u8,
    pub to: u8,
    pub count: u8,
}

/// Something that a player does and a record holds. Only a game can say whether it is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Action {
    /// `3-7`, or `10-2x3` for three cards.
    Move(Move),
    /// `d`: Classic's next row.
    Deal,
    /// `d1` to `d5`: one of Timed's Draw Piles.
    Draw(u8),
    /// `u`
    Undo,
    /// `r`: back to Classic's opening. Undo takes it back.
    Restart,
}

impl From<Move> for Action {
    fn from(run: Move) -> Self {
        Self::Move(run)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let number = |index: u8| u32::from(index) + 1;
        match *self {
            Self::Move(Move { from, to, count: 1 }) => write!(f, "{}-{}", number(from), number(to)),
            Self::Move(Move { from, to, count }) => write!(f, "{}-{}x{count}", number(from), number(to)),
            Self::Deal => f.write_str("d"),
            Self::Draw(pile) => write!(f, "d{}", number(pile)),
            Self::Undo => f.write_str("u"),
            Self::Restart => f.write_str("r"),
        }
    }
}

/// Text that is no action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move is written like 3-7, 10-2x3, u, r, d or d1, with numbers from 1")]
#[non_exhaustive]
pub struct BadAction;

impl FromStr for Action {
    type Err = BadAction;

    fn from_str(text: &str) -> Result<Self, BadAction> {
        let number = |digits: &str| digits.parse::<u8>().ok().filter(|&number| number > 0).ok_or(BadAction);
        if text.eq_ignore_ascii_case("u") {
            return Ok(Self::Undo);
        }
        if text.eq_ignore_ascii_case("r") {
            return Ok(Self::Restart);
        }
        if let Some(pile) = text.strip_prefix(['d', 'D']) {
            return Ok(if pile.is_empty() { Self::Deal } else { Self::Draw(number(pile)? - 1) });
        }
        // Word processors turn a typed hyphen into an en dash, and an x into a times sign.
        let (from, rest) = text.split_once(['-', '–']).ok_or(BadAction)?;
        let (to, count) = rest.split_once(['x', 'X', '×']).unwrap_or((rest, "1"));
        Ok(Self::Move(Move { from: number(from)? - 1, to: number(to)? - 1, count: number(count)? }))
    }
}

impl From<Action> for String {
    fn from(action: Action) -> Self {
        action.to_string()
    }
}

impl TryFrom<String> for Action {
    type Error = BadAction;

    fn try_from(text: String) -> Result<Self, BadAction> {
        text.parse()
    }
}
