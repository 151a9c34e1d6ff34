//! A challenge: one numbered deal, and each person's entry, which is their first game of it.

use engine::{Deal, Variant};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// How long a challenge takes entries.
pub const OPEN_DAYS: u64 = 30;

/// 32 hexadecimal digits: one for the variant, eight for the deal's number, and the rest random. So a link gives its
/// deal with no network, and after the server has forgotten it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Id {
    text: String,
    variant: Variant,
    seed: u32,
}

impl Id {
    pub fn new(variant: Variant, seed: u32, random: u128) -> Self {
        Self { text: format!("{:x}{seed:08x}{:023x}", variant.index(), random >> 36), variant, seed }
    }

    /// Letter case doesn't matter, nor does the punctuation that a chat may leave on the end of a link.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.trim_end_matches(|end: char| !end.is_alphanumeric()).to_ascii_lowercase();
        if text.len() != 32 || !text.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return None;
        }
        let variant = Variant::all().nth(text[..1].parse().ok()?)?;
        Some(Self { variant, seed: u32::from_str_radix(&text[1..9], 16).ok()?, text })
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The digits that every challenge on its deal starts with.
    pub fn of_deal(&self) -> &str {
        &self.text[..9]
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    pub fn deal(&self) -> Deal {
        Deal::numbered(self.variant, self.seed)
    }

    pub fn link(&self) -> String {
        format!("/challenge/{}", self.text)
    }

    /// Stays at the table, where the plain link leads a player whose entry is over to the results.
    pub fn table_link(&self) -> String {
        self.link() + "?do=play"
    }

    pub fn results_link(&self) -> String {
        self.link() + "/results"
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.text
    }
}

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text).ok_or("a challenge's id is 32 hexadecimal digits")
    }
}

/// A game for a new challenge, which may have a `name`, or an entry in a `challenge`.
#[derive(Clone, Debug)]
pub struct Request {
    /// Whose page sends it: `guest`, or an account's id.
    pub owner: String,
    pub game: Box<RawValue>,
    pub name: Option<String>,
    pub challenge: Option<Id>,
    /// The sender of a new challenge had tried its deal before.
    pub is_retry: bool,
}

/// What someone who hasn't played a challenge may know of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub id: Id,
    /// Nothing for a rematch that nobody has finished, or if the link was opened offline.
    pub rival: Option<Rival>,
}

/// The first result in a challenge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rival {
    /// Nothing for a guest who hasn't given one.
    pub name: Option<String>,
    /// Nothing for a Classic game that wasn't won, which any win beats.
    pub score: Option<u32>,
    pub aid: Option<Aid>,
}

/// What a result had that the others may not have had. Only a coached one is ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aid {
    Coach,
    Solver,
    /// More time than the table gives.
    Time,
    /// An earlier attempt at the deal.
    Retry,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_holds_its_deal_and_outlasts_a_chat() {
        assert_eq!(Id::new(Variant::default(), 123, u128::MAX).as_str(), "00000007bfffffffffffffffffffffff");
        let variants: Vec<_> =
            Variant::all().map(|variant| format!("{} {}", variant.mode(), variant.suits())).collect();
        assert_eq!(variants, ["classic 1", "classic 2", "classic 4", "timed 1", "timed 2"], "ids rest on this order");
        for variant in Variant::all() {
            let id = Id::new(variant, u32::MAX, 0);
            assert_eq!(Id::read(&format!("{}).", id.as_str().to_uppercase())), Some(id));
        }
        for text in ["", "0123", &"5".repeat(32), &"é".repeat(16), &format!("0+{}", "0".repeat(30))] {
            assert_eq!(Id::read(text), None, "{text}");
        }
    }
}
