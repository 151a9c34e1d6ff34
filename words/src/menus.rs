//! What the server writes around the table: its dialogs, and its link preview.

use engine::{DealError, Variant};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    CanYouWin(Variant),
    NoSuchDeal,
    WhyNoSuchDeal(DealError),
    NeedsScripts,
    TableHelp,

    Pages,
    Settings,
    Share,
    CopyOrOpenRecord,
    BackToLastGame,
    StepThrough,
    StartUntimed,
    Fullscreen,
    Keys,
    ReadColumn,
    ReadTable,

    AboutSolver,
    CanIWin,
    WinningMove,
    TakeMeBack,
    WatchSolution,
    GiveUp,

    LookAndSound,
    Play,

    Records,
    ThisGame,
    CopyRecord,
    PasteRecord,
    OpenRecord,
}
