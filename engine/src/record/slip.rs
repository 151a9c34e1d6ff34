//! Why a text can't be read, in a form that can be put into any language.

use super::error::RecordError;
use crate::{Card, DealError, Mode, Refusal, SketchError, Variant};

const EMPTY_COLUMN: &str = "an empty column needs a label, such as \"3:\"";

/// A [`RecordError`], with its causes as values and not as text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs)]
pub enum ReadError {
    #[error("line {0}: {1}")]
    Line(usize, Slip),
    #[error(transparent)]
    Sketch(#[from] SketchError),
    /// Any other cause.
    #[error(transparent)]
    Record(#[from] RecordError),
}

impl From<ReadError> for RecordError {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Line(line, slip) => Self::Line { line, cause: slip.to_string() },
            ReadError::Sketch(cause) => cause.into(),
            ReadError::Record(cause) => cause,
        }
    }
}

/// What is wrong with one line. Text from it is cut short, and in quotation marks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs)]
pub enum Slip {
    #[error("expected a line such as \"seed: 123\", not {0}")]
    NoKey(String),
    #[error("unknown key {0}; the keys are mode, suits, seed, layout, moves, seconds_left")]
    UnknownKey(String),
    #[error("unknown key {0}; a table's keys are suits, stock, done and moves")]
    UnknownTableKey(String),
    #[error("the key {0} is repeated")]
    RepeatedKey(&'static str),
    #[error("move {0} ({1}) can't be read; {cause}", cause = crate::BadAction)]
    BadMove(usize, String),
    #[error("this link names no deal; one that does has \"seed=\" in it")]
    NoDealInLink,
    #[error("this link has been broken over two lines; join them")]
    BrokenLink,
    #[error("seconds_left must be a whole number")]
    Seconds,
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("{}", RecordError::NotClassic)]
    NotClassic,

    #[error(transparent)]
    Deal(#[from] DealError),
    /// The cards would fit this many suits.
    #[error("{0}; for these cards, add the line \"suits: {1}\"")]
    OtherSuits(DealError, u8),
    #[error("{cause}; for these cards, add the lines \"mode: {}\" and \"suits: {}\"", .1.mode(), .1.suits(), cause = .0)]
    OtherGame(DealError, Variant),
    #[error("this looks typed a column to a line, but a layout is in dealing order; {}", match .0 {
        Mode::Classic => "take out \"layout:\" to have it read as a table, and put - before each face-down card",
        Mode::Timed => "write it row by row",
    })]
    ByColumns(Mode),
    #[error("{0} is no card; {cause}", cause = crate::BadCard)]
    BadLayoutCard(String),

    #[error(
        "{0} is no card; a card is written like KS, 10h or 2♣, with - before it if it is face down, or as ## if it is \
         unknown"
    )]
    BadTableCard(String),
    #[error("{0} is no card; a run goes down in one suit, like 9H..7H")]
    BadRun(String),
    #[error("{0} has no suit; if the game has only one, add the line \"suits: 1\"")]
    NoSuit(String),
    #[error("T could be a ten or a Russian Ace; write a ten as 10, and an Ace as A")]
    TenOrAce,
    #[error("the table has no cards")]
    NoCards,
    #[error(
        "this could be a column to a line, or a grid; give each line a label such as \"1:\", or put the numbers 1 to 10 above the grid"
    )]
    GridOrLines,
    #[error("these cards don't line up under the grid's ten columns")]
    GridOutOfLine,
    /// With the column's number.
    #[error("column {0} of the grid has an empty cell above this card")]
    GridHole(usize),
    #[error("it isn't clear where the last column ends; put \"stock:\" before the stock")]
    WhereIsTheStock,
    #[error("done takes a suit for each finished sequence, such as \"done: S H\"")]
    BadDone,
    #[error(
        "these look like a whole deck; put \"layout:\" before it if it is in dealing order, or else type a column to a \
         line, with a label such as \"1:\""
    )]
    BareDeck,
    #[error("the table has far more than the 104 cards of a game")]
    FarTooManyCards,
    /// With the number that its label should have.
    #[error("column {0} should be here; {EMPTY_COLUMN}")]
    MissingColumn(usize),
    #[error("a table has ten columns, and this has {0}; {EMPTY_COLUMN}")]
    ColumnCount(usize),
    #[error("this could be the tenth column or a deal; {EMPTY_COLUMN}, and \"10:\" settles it")]
    ColumnOrDeal,
    #[error("a column's last card is face up, and must be named; each line is a column, buried card first")]
    LastFaceDown,
    #[error("a face-down card can't lie on one that is face up")]
    FaceDownOnFaceUp,
    #[error(
        "the stock is up to five lines of ten cards, ten lines of up to five, or a number of unseen deals such as \
         \"stock: 3\""
    )]
    StockForms,
    #[error(
        "this line of the stock has {cards} cards; {}{}",
        Self::StockForms,
        if *.may_lack_a_column { format!(", and {EMPTY_COLUMN}") } else { String::new() }
    )]
    StockLine { cards: usize, may_lack_a_column: bool },

    #[error("{cause}{}", remedy(.0), cause = .0)]
    Table(SketchError),
    /// With the deals that would make the cards add up.
    #[error("{0}; for that, add the line \"stock: {1}\"")]
    NoStock(SketchError, usize),
    #[error("{0}; if there are deals left, add a line such as \"stock: 3\"")]
    PerhapsNoStock(SketchError),
    #[error("{0}; each face-down card needs a ##")]
    NoHiddenCards(SketchError),
    /// With some of the cards that are there too often, and their lines.
    #[error("{cause}{}", .1.iter().map(trace).collect::<String>(), cause = .0)]
    Traced(SketchError, Vec<(Card, Vec<usize>)>),
}

fn remedy(cause: &SketchError) -> String {
    match cause {
        SketchError::SuitsOpen => "; add a line such as \"suits: 4\"".to_owned(),
        SketchError::DoneOpen(done) => {
            let example = "S H C D S H C D".get(..2 * done - 1).unwrap_or_default();
            format!("; add a line with a suit for each sequence, such as \"done: {example}\"")
        }
        _ => String::new(),
    }
}

fn trace((card, lines): &(Card, Vec<usize>)) -> String {
    let numbers: Vec<_> = lines.iter().map(usize::to_string).collect();
    format!("; {card} is on line{} {}", if lines.len() > 1 { "s" } else { "" }, numbers.join(", "))
}
