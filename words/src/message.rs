use crate::fluent::{self, Value};

/// What there is to say, in no language yet: a number, plain text, or an entry of the catalogue with its arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct Message(pub(crate) Value);

impl Message {
    pub(crate) fn entry(id: &'static str, arguments: &[(&'static str, &dyn Words)]) -> Self {
        Self(Value::Entry(id, arguments.iter().map(|(name, argument)| (*name, argument.message().0)).collect()))
    }

    /// Its id in the catalogue. A number or plain text has none.
    pub fn id(&self) -> Option<&'static str> {
        if let Value::Entry(id, _) = self.0 { Some(id) } else { None }
    }
}

/// A message, or anything that can be an argument of one.
pub trait Words {
    fn message(&self) -> Message;

    /// In the [`Language`](crate::Language) that is being spoken.
    fn words(&self) -> String {
        self.message().words()
    }
}

impl Words for Message {
    fn message(&self) -> Message {
        self.clone()
    }

    fn words(&self) -> String {
        fluent::format(&self.0, "")
    }
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl Words for $kind {
            fn message(&self) -> Message {
                Message(Value::Number(*self as i64))
            }
        }
    )*};
}
numbers!(u8, u32, u64, usize, i32, i64);

impl Words for str {
    fn message(&self) -> Message {
        Message(Value::Text(self.to_owned()))
    }
}

impl Words for String {
    fn message(&self) -> Message {
        self.as_str().message()
    }
}

impl<T: Words + ?Sized> Words for &T {
    fn message(&self) -> Message {
        T::message(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    /// Each entry's id, and the names of its arguments.
    const OUTLINES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/outlines.rs"));

    /// A page fills the square brackets in order, and takes the rules' HTML as it is.
    fn marks(words: &str) -> Vec<&str> {
        let mark = |(start, sign): (usize, &str)| match (&words[start..], sign) {
            (rest, "<") => &rest[..=rest.find('>').unwrap()],
            (rest, _) if rest.starts_with("[]") => "[]",
            (rest, _) => &rest[..1],
        };
        words.match_indices(['<', '[', ']']).map(mark).collect()
    }

    #[test]
    fn every_entry_can_be_said_in_every_language_and_keeps_its_marks() {
        for (id, names) in OUTLINES {
            for number in [0, 1, 2, 5, 11, 21, 1_000_000] {
                let arguments: Vec<_> = names.iter().map(|&name| (name, &number as &dyn Words)).collect();
                let message = Message::entry(id, &arguments);
                let english = message.words();
                for language in Language::all() {
                    let words = language.speak(|| message.words());
                    assert_eq!(marks(&words), marks(&english), "{id} in {}", language.tag());
                }
            }
        }
    }
}
