use crate::Card;

/// Why an action isn't allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs)]
pub enum Refusal {
    #[error("there is no column {}", u32::from(*.0) + 1)]
    NoSuchColumn(u8),
    #[error("the cards are already in that column")]
    SameColumn,
    #[error("column {} hasn't that many cards face up", u32::from(*.0) + 1)]
    TooFewCards(u8),
    #[error("cards move together only when they descend by one in a single suit")]
    NotARun,
    #[error("{card} can't go on {onto}: it needs a card one rank higher, or an empty column")]
    DoesNotFit { card: Card, onto: Card },
    #[error("a card is still being turned up")]
    CardAwaited,
    #[error("every column needs a card before you can deal")]
    EmptyColumn,
    #[error("there are no cards left to deal")]
    NothingToDeal,
    #[error("Timed deals a Draw Pile, d1 to d5")]
    PileNeeded,
    #[error("Classic has no Draw Piles: deal with d")]
    NoDrawPiles,
    #[error("there is no Draw Pile {}", u32::from(*.0) + 1)]
    NoSuchPile(u8),
    #[error("Draw Pile {} has been dealt already", u32::from(*.0) + 1)]
    PileUsed(u8),
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("undo reaches back only 300 moves")]
    BeyondUndo,
    #[error("a deal or a finished sequence can't be undone in Timed")]
    UndoBlocked,
    #[error("a deal, a finished sequence or a card turned up can't be undone in a refereed game")]
    UndoRefereed,
    #[error("a Timed game can't be restarted")]
    NoRestart,
    #[error("the game is already won")]
    Won,
    #[error("the game has ended")]
    Ended,
    #[error("only a Timed game has a clock")]
    NoClock,
    #[error("the clock holds at most 3600 seconds")]
    TooMuchTime,
    #[error("a game holds at most 100,000 actions")]
    TooManyActions,
}
