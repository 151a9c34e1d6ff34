//! Lists and sentences, whose punctuation is the catalogue's too.

use crate::{Phrase, Words, say};

/// A clause, such as an error's, as a sentence.
pub fn sentence(clause: &dyn Words) -> Phrase {
    say!(NounSentence, clause)
}

pub fn sentences(all: &[impl Words]) -> Phrase {
    joined(all, |first, rest| say!(NounSentences, first, rest))
}

pub fn list(all: &[impl Words]) -> Phrase {
    joined(all, |first, rest| say!(NounList, first, rest))
}

pub fn alternatives(all: &[impl Words]) -> Phrase {
    joined(all, |first, rest| say!(NounAlternatives, first, rest))
}

pub fn joined(all: &[impl Words], pair: fn(&dyn Words, Phrase) -> Phrase) -> Phrase {
    match all {
        [] => "".phrase(),
        [only] => only.phrase(),
        [first, rest @ ..] => pair(first, joined(rest, pair)),
    }
}
