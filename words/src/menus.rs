//! What the server writes around the table: its dialogs, and its link preview.

use engine::{DealError, Mode, Variant};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    CanYouWin(Variant),
    NoSuchDeal,
    WhyNoSuchDeal(DealError),
    NeedsScripts,
    BrowserTooOld,
    NotLoaded,
    TableHelp,

    Pages,
    Settings,
    Close,
    Share,
    CopyOrOpenRecord,
    BackToLastGame,
    Review,
    StartUntimed,
    Fullscreen,
    Rare,
    DailyWaits,
    Keys,
    ReadColumn,
    ReadTable,

    ChooseAGame,
    About(Mode),
    /// A number of suits, and how hard that is.
    Suits(u8),
    Difficulty(u8),
    DailyDeal,
    SolveAnother,
    AboutNewGames,

    AboutSolver,
    CanIWin,
    WinningMove,
    TakeMeBack,
    WatchSolution,
    GiveUp,

    Language,
    Automatic,
    LanguageLater,
    Look,
    MotionAndSound,
    Play,
    Coaching,
    AboutCoaching,

    Records,
    ThisGame,
    CopyRecord,
    PasteRecord,
    OpenRecord,
}
