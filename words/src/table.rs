//! What the table says in writing.

use engine::{Card, DealError, Device, Rationale, Reason, Refusal, Variant};
use protocol::referee::Objection;

use crate::Duration;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// The page's title: a deal's number, unless it was pasted.
    Title(Option<u32>, Variant),

    // Playing.
    Goal,
    Refused(Refusal),
    NoPlaceFor(Run),
    PickedUp(Run, Vec<Column>),
    NothingToRedo,
    Suggestion(Proposal, Why, Option<Bonus>),
    NoLegalMove,
    NoUsefulMoveInSight,
    NoUsefulMove,
    ChooseAPile,
    OnlyTidying,
    EndingPays(u32),

    // Changing games.
    /// Each with whether the game that was left counts as a loss.
    NewGameAndKept(bool),
    DealtAgainAndKept(bool),
    SetAside,
    Unfinished(Variant),
    PlayedBefore,
    PlayedAnotherSince(Variant),
    NoOtherGame,
    NotInThisBrowser,
    FetchingGame,
    GameUnreadable,
    BadLink(DealError),
    PlayingAsGuest,

    // Help.
    Thinking,
    SolverUnavailable,
    CoachSeesNothing,
    CoachsPlan,
    NotInNoUndoGame,
    CanWin,
    CannotWin,
    NoWinFromHere,
    CouldNotTell,
    NoWinInDeal,
    NoNeedToGoBack,
    BeyondUndo(usize),
    TookBack(usize),
    AskedAfterGivingUp,
    AskedAfterTheEnd,
    NothingToLookBackOn,

    // Reviewing.
    Review,
    /// The solver's score on the deal, and whether a time bonus would come on top.
    SolverScores(u32, bool),
    SolverHasNoWin,
    Solution,
    /// With its moves and its score.
    SolutionShown(u32, u32),
    PlayingOnAssisted,
    PlayingOnForPractice,
    StepOf(usize, usize),
    ThisIsAReview,
    NothingToReview,
    ClockBarsReview,

    // Links and records.
    LinkCopied,
    CopyThisLink(String),
    PastedHasNoLink,
    RecordCopied,
    RecordSelected,
    /// The cause, as the worker has worded it.
    BadRecord(String),
    ReaderUnavailable,
    RecordOpened,
    RecordOpenedAndSetAside,

    // Panels.
    BeforeTimed,
    ClockStopped,
    EndingIsFinal,
    GivingUpIsFinal,
    Saving(crate::saving::Message),
    HelpCostsRank,
    Restarted,
    TwoWays,
    PlayedOn(Option<Device>),
    PastedCountsNowhere,
    BeforeFreshStart,
    AssistedCountsApart,
    AssistedSetsNoBest,
    NoMovesCountNowhere,
    GivenUpIsALoss,
    StaysALoss,
    UntimedSetsNoBest,
    NoPoints,
    FirstBest(Variant, u32),
    NewBest(Variant, u32),
    EqualsBest(Variant),
    BestIs(Variant, u32),
    LookingBack,
    WinnableToTheEnd,
    /// After this many moves, of the game's total.
    WinnableUntil(u32, u32),

    // Lessons.
    ThisIsALesson,
    FollowTheLesson,
    LessonIsDone,

    // Puzzles.
    ThisIsAPuzzle,
    SettingOutPuzzle,
    PuzzleUnavailable,
    NoDealInPuzzle,
    PuzzleIsDone,

    // Refereed games.
    NoHelpWhenRefereed,
    EndThisGameFirst,
    BeforeRefereed(Duration),
    ResumesIn(Duration),
    PauseOnItsWay,
    NothingKnownOffline,
    EndOnItsWay,
    Objection(Objection),
    ClosedByReferee,
    CalledOff,

    LeftTheDaily,
    /// Of a challenge or an invitation, as the server has worded it.
    News(String),
    WaitingForReferee,
    RefereeUnreachable,
    RefereeSignedOut,
    RefereeLostAccount,
    RefereeLostGame,
}

/// A column, from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Column {
    Numbered(usize),
    Free,
}

/// A card, if it is known, and how many lie on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Run {
    pub head: Option<Card>,
    pub more: usize,
}

/// An action, with the cards that it concerns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Proposal {
    Move(Run, Column, Column),
    Deal,
    Draw(u8),
    Undo,
    Restart,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Why {
    Hint(Reason),
    Coach(Rationale),
    LeadsToWin,
}

/// The bonus for keeping out of the Free Column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bonus {
    Stands,
    Spent,
}
