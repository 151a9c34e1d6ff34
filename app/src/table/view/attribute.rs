//! Every attribute that changes is an `Option<String>`, since Leptos generates code for each type of value.

use words::Words;

use crate::markup::markup;

pub fn text(text: &str) -> Option<String> {
    Some(text.to_owned())
}

pub fn name(name: impl Words) -> Option<String> {
    Some(name.words())
}

pub fn said(message: impl Words) -> String {
    markup(&message.words())
}

/// There, as "true", or not.
pub fn flag(is_set: bool) -> Option<String> {
    is_set.then(|| "true".to_owned())
}

/// `first`, and each of the others that holds.
pub fn classes(first: &str, others: &[(&str, bool)]) -> String {
    others.iter().filter(|class| class.1).fold(first.to_owned(), |all, class| all + " " + class.0)
}
