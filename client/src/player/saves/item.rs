//! What is saved: a game, or a fact.

use std::fmt;

use engine::{Attempt, AttemptId, Summary};
use protocol::fact::Fact;

use crate::io::storage::json;

const FACT: &str = "fact.";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Game(AttemptId),
    Fact(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Game(Box<Attempt>),
    Fact(Fact),
}

impl Key {
    pub fn read(text: &str) -> Option<Self> {
        text.strip_prefix(FACT).map(|name| Self::Fact(name.to_owned())).or_else(|| text.parse().ok().map(Self::Game))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Game(id) => id.fmt(f),
            Self::Fact(name) => write!(f, "{FACT}{name}"),
        }
    }
}

impl From<Attempt> for Item {
    fn from(attempt: Attempt) -> Self {
        Self::Game(attempt.into())
    }
}

impl Item {
    /// Nothing if the text is damaged, or belongs under another key.
    pub fn read(key: &Key, text: &str) -> Option<Self> {
        let item = match key {
            Key::Game(_) => serde_json::from_str(text).map(Self::Game),
            Key::Fact(_) => serde_json::from_str(text).map(Self::Fact),
        };
        item.ok().filter(|item| item.key() == *key)
    }

    pub fn key(&self) -> Key {
        match self {
            Self::Game(attempt) => Key::Game(attempt.id()),
            Self::Fact(fact) => Key::Fact(fact.name.clone()),
        }
    }

    pub fn text(&self) -> String {
        match self {
            Self::Game(attempt) => json(attempt),
            Self::Fact(fact) => json(fact),
        }
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        if let Self::Game(attempt) = self { Some(attempt) } else { None }
    }

    pub fn summary(&self) -> Option<Summary> {
        self.attempt().map(Attempt::summary)
    }

    pub fn touched_at(&self) -> u64 {
        match self {
            Self::Game(attempt) => attempt.touched_at(),
            Self::Fact(fact) => fact.at,
        }
    }

    /// Takes in another copy. False, with nothing changed, if they can't be merged.
    pub fn merge(&mut self, other: &Self) -> bool {
        match (self, other) {
            (Self::Game(ours), Self::Game(theirs)) => ours.merge(theirs).is_ok(),
            (Self::Fact(ours), Self::Fact(theirs)) => {
                if *ours < *theirs {
                    *ours = theirs.clone();
                }
                true
            }
            _ => false,
        }
    }
}
