use crate::{Action, Refusal, SketchError};

/// Why a record can't be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs)]
pub enum RecordError {
    #[error("the record is over the limit of 1 MiB")]
    TooLarge,
    #[error("the record is over the limit of 100,000 actions")]
    TooManyActions,
    #[error("the record needs a line such as \"seed: 123\", a layout, or a table's ten columns")]
    NoDeal,
    #[error("line {line}: {cause}")]
    Line { line: usize, cause: String },
    #[error("move {number} ({action}): {refusal}")]
    Illegal { number: usize, action: Action, refusal: Refusal },
    /// A [`Game`](crate::Game) needs every card. A [`Progress`](crate::Progress) or a [`Sketch`](crate::Sketch) doesn't.
    #[error("{0} of the table's cards are unknown")]
    Unknown(usize),
    #[error("only a Classic game can be laid out as a table")]
    NotClassic,
    /// What is wrong with a [`Sketch`](crate::Sketch).
    #[error("{0}")]
    Sketch(String),
}

impl From<SketchError> for RecordError {
    fn from(cause: SketchError) -> Self {
        Self::Sketch(cause.to_string())
    }
}
