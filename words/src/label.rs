use engine::Card;

use crate::Duration;

/// A few words that name something at the table: a button, a heading, a figure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    // The parts of the table.
    Spider,
    Table,
    Game,
    Site,
    Controls,
    Suits,
    SuitCount(u8),
    RefereedGame,
    Assisted,
    Stock {
        deals_left: usize,
    },
    DrawPile(usize, Pile),
    Spread,
    FreeColumn {
        is_bonus_spent: bool,
    },

    // Buttons.
    Deal,
    Hint,
    Undo,
    Redo,
    Coach,
    Solver,
    Menu,
    NewGame,
    Restart,
    /// These stand in for longer labels on a small screen.
    NewGameInShort,
    RestartInShort,
    OtherLineInShort,
    Pause,
    End,
    Go,
    Resume,
    PractiseUntimed,
    KeepPlaying,
    EndGame,
    GiveUp,
    PlayAnother,
    Replay,
    Solution,
    PlayOn,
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
    SolversScore,
    WinLastKnown,

    // Their values.
    Number(u32),
    Gain(u32),
    OutOf(usize, usize),
    Clock(Duration),
    Hidden,
    Pending,
    ScorePlusTime(u32),
    NoWinExists,
    NoWinFound,
    Never,
    AtTheStart,
    AtTheEnd,
    AtMove(u32, u32),
}

/// What shows of a Draw Pile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pile {
    Covered,
    Showing(Card),
    Dealt,
}
