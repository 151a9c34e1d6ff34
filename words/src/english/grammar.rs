use std::fmt::Display;

/// A number with the form of its noun that suits it: "1 move", "2 moves".
pub fn count(number: impl TryInto<u64>, one: &str, other: &str) -> String {
    let number = number.try_into().unwrap_or_default();
    format!("{number} {}", if number == 1 { one } else { other })
}

pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// A clause, such as an error's, as a sentence.
pub fn sentence(clause: impl Display) -> String {
    capitalised(clause.to_string().trim_end_matches('.')) + "."
}
