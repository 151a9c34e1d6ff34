//! What a member may ask for in a tournament.

use engine::{Mode, Variant};
use unicode_normalization::UnicodeNormalization;

use crate::day::MINUTE_MS;
use crate::limits::{FEE, OPEN_MINUTES, TIME_LIMIT, TOURNAMENT_NAME_LENGTH};
use crate::{Error, Result};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    pub name: String,
    pub suits: u8,
    /// In seconds.
    pub time_limit: u32,
    pub closes_at: u64,
    pub fee: u64,
    /// Whether the lobby lists it. Otherwise it is found only by its link.
    pub is_public: bool,
}

impl Form {
    /// The form with its name tidied, if all of it is within the limits.
    pub(super) fn checked(self, now: u64) -> Result<Self> {
        let name = self.name.nfc().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ");
        let is_readable = name.contains(char::is_alphanumeric) && !name.contains(disturbs_text);
        if !TOURNAMENT_NAME_LENGTH.contains(&name.chars().count()) || !is_readable {
            return Err(Error::TournamentName);
        }
        Variant::new(Mode::Timed, self.suits).map_err(|_| Error::Suits)?;
        if !TIME_LIMIT.contains(&self.time_limit) {
            return Err(Error::TimeLimit);
        }
        if !OPEN_MINUTES.contains(&(self.closes_at.saturating_sub(now) / MINUTE_MS)) {
            return Err(Error::ClosingTime);
        }
        if !FEE.contains(&self.fee) {
            return Err(Error::Fee);
        }
        Ok(Self { name, ..self })
    }
}

/// Control characters, and those that reverse the direction of the text around them.
fn disturbs_text(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
