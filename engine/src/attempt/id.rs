use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::AttemptError;

/// 64 random bits, written as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct AttemptId(u64);

impl From<u64> for AttemptId {
    fn from(random: u64) -> Self {
        Self(random)
    }
}

impl fmt::Display for AttemptId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for AttemptId {
    type Err = AttemptError;

    fn from_str(text: &str) -> Result<Self, AttemptError> {
        let is_hex = text.len() == 16 && text.bytes().all(|digit| digit.is_ascii_hexdigit());
        u64::from_str_radix(text, 16).ok().filter(|_| is_hex).map(Self).ok_or(AttemptError::Id)
    }
}

impl From<AttemptId> for String {
    fn from(id: AttemptId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for AttemptId {
    type Error = AttemptError;

    fn try_from(text: String) -> Result<Self, AttemptError> {
        text.parse()
    }
}
