use engine::{Card, Variant};

use crate::Duration;

/// A few words that name something at the table: a button, a heading, a figure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    // The parts of the table.
    Spider,
    Table,
    Controls,
    Assisted,
    Stock {
        deals_left: usize,
    },
    DrawPile(usize, Pile),
    Spread,
    FreeColumn {
        is_bonus_spent: bool,
    },

    // The game in hand.
    Game(Variant),
    Daily(Variant),
    Pasted(Variant),
    RefereedGame,
    /// Its number, and how many there are.
    Lesson(usize, usize),

    // Buttons.
    Deal,
    Hint,
    Undo,
    Redo,
    Coach,
    MoreHelp,
    Menu,
    NewGame,
    Restart,
    LargeCards {
        is_on: bool,
    },
    /// These stand in for longer labels on a small screen.
    NewGameInShort,
    RestartInShort,
    OtherLineInShort,
    LargeCardsInShort,
    Pause,
    End,
    Go,
    Resume,
    PractiseUntimed,
    KeepPlaying,
    EndGame,
    GiveUp,
    PlayAnother,
    Review,
    WatchSolution,
    WhereWasItLost,
    PlayOn,
    PlayOnFromHere,
    Skip,
    Learn,
    Again,
    Next,
    DailyResults,
    SeeHowYouDid,
    First,
    Back,
    Play,
    Step,
    Last,
    OtherLine,
    Close,
    Cancel,
    ResumeIt,
    GetThemBack,
    TakeMeBack,
    ShowTheMove,
    TakeAMoveBack,
    DealARow,
    CollectPoints,
    FinishGame,
    AddThem,
    NotMine,
    Line {
        is_on_this_table: bool,
        moves: u32,
        score: u32,
    },

    // The titles of panels.
    TimedSpider,
    Ready,
    Paused,
    Ending,
    AskToEnd,
    AskToGiveUp,
    AskToAdopt,
    TwoWays,
    Won,
    NewBest,
    Cleared,
    TimeUp,
    Ended,
    GaveUp,

    // The names of figures.
    Score,
    Moves,
    Undos,
    Done,
    DealsLeft,
    Time,
    TimeLeft,
    Untimed,
    TimePlayed,
    CardsTurnedUp(u32),
    Sequences(u32),
    TimeBonus,
    FreeColumnBonus,
    GamesWon,
    WinRate,
    Streak,

    // Their values.
    Number(u32),
    Gain(u32),
    OutOf(usize, usize),
    Clock(Duration),
    Hidden,
    Percent(u32),
}

/// What shows of a Draw Pile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pile {
    Covered,
    Showing(Card),
    Dealt,
}
