//! Whatever a player would miss besides games and settings: help seen, puzzles solved, lessons done and the like.
//!
//! The server stores facts without reading them, so a new kind needs only a name in `client`.

use serde::{Deserialize, Serialize};

const MAX_NAME_BYTES: usize = 80;
const MAX_VALUE_BYTES: usize = 1_000_000;
/// The greatest integer that JavaScript holds exactly.
pub const LATEST_TIME: u64 = (1 << 53) - 1;

/// Of two with one name the greater holds: the later, and then the greater value.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Fact {
    pub name: String,
    pub at: u64,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub value: String,
}

#[derive(Deserialize)]
struct Unchecked {
    name: String,
    at: u64,
    #[serde(default)]
    value: String,
}

impl TryFrom<Unchecked> for Fact {
    type Error = String;

    fn try_from(Unchecked { name, at, value }: Unchecked) -> Result<Self, String> {
        if !is_plain(&name) || !(1..=MAX_NAME_BYTES).contains(&name.len()) {
            Err(format!("a fact's name is 1 to {MAX_NAME_BYTES} of A-Z a-z 0-9 . - _"))
        } else if value.len() > MAX_VALUE_BYTES || value.contains(char::is_control) {
            Err(format!("a fact's value is at most {MAX_VALUE_BYTES} bytes, with no control characters"))
        } else if at > LATEST_TIME {
            Err("a fact's time is out of range".to_owned())
        } else {
            Ok(Self { name, at, value })
        }
    }
}

/// Whether a name is safe in a storage key and in an attribute.
pub fn is_plain(name: &str) -> bool {
    name.chars().all(|c| c.is_ascii_alphanumeric() || ".-_".contains(c))
}
