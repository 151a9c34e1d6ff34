//! Lists and sentences, whose punctuation is the catalogue's too.

use crate::{Message, Words, message};

/// A clause, such as an error's, as a sentence.
pub fn sentence(clause: impl Words) -> Message {
    message!(NounSentence, clause)
}

pub fn sentences(all: &[impl Words]) -> Message {
    joined(all, |first, rest| message!(NounSentences, first, rest))
}

pub fn list(all: &[impl Words]) -> Message {
    joined(all, |first, rest| message!(NounList, first, rest))
}

pub fn alternatives(all: &[impl Words]) -> Message {
    joined(all, |first, rest| message!(NounAlternatives, first, rest))
}

pub fn joined(all: &[impl Words], pair: fn(&dyn Words, Message) -> Message) -> Message {
    match all {
        [] => "".message(),
        [only] => only.message(),
        [first, rest @ ..] => pair(first, joined(rest, pair)),
    }
}
