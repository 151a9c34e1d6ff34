//! The rules page. Its long parts are documents, which the catalogue holds as HTML.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Title,
    Description,
    Keys,
}

/// Its words are HTML.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Document {
    Rules,
    Keys,
}
