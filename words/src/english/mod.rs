//! The catalogue: a file for each kind of message.

mod grammar;
mod nouns;
