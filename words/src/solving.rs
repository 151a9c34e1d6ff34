//! `/solve`: entering a game from elsewhere, and being led through it.

use engine::{Card, Rationale, ReadError, Refusal, Suit};

use crate::table::Proposal;

/// Columns, rows and deals count from 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Title,
    About,
    NeedsScripts,
    Table,
    Stock,
    Keypad,
    Keys,
    Setup,
    NewDeal,
    UnderWay,
    BringBack,
    Suits(u8),
    DealsLeft,
    Number(usize),
    Paste,
    AboutPasting,
    PastingIsHelp,
    OpenPasted,

    /// A place, and its card if that is known.
    Place(Place, Option<Card>),
    AddTo(usize),
    EmptyColumn(usize),
    Suit(Suit),
    Rank(u8),
    FaceDown,
    RunOn,
    NextColumn,
    Erase,
    Start,

    HowManySuits,
    WhichCard(Place),
    WhichNext(usize),
    WhichSuit(u8),
    WhichAreFinished(usize),
    CanStart,
    AllEntered,
    UsedUp,
    MoveNoLongerFits(usize),
    Problem(ReadError),

    TurnedUp(usize),
    Thinking,
    Step(Proposal),
    Why(Rationale),
    Chance(u32),
    Unknown(usize),
    /// A column, or else the stock.
    UncoverNext(Option<usize>),
    MovesToWin(usize),
    UndoSome(usize),
    UndoAll(usize),
    MoveWhere,
    Refused(Refusal),
    Won,
    Lost,
    NoWayFound,
    Unavailable,
    Done,
    Back,
    WrongCard,
    TryAgain,
    DealInstead,
    Restart,
    Uncover,
    EditCards,
    AboutOwnMoves,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    FaceUp(usize),
    /// The column, and the row from its buried end.
    InColumn(usize, usize),
    /// The deal, and the column that it lands on.
    InStock(usize, usize),
}
