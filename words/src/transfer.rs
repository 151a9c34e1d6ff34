//! How exporting games to a file, or importing them from one, has gone.

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Exported { games: usize, may_lack_some: bool },
    CannotExport,
    Exporting,
    AccountUnreachable,
    CannotStore,
    WaitingForStorage,
    Interrupted,
    Importing { percent: u32 },
    Imported { added: usize, known: usize, unreadable: usize },
    NotAnExport,
    CutShort,
    FromLaterRelease,
    TooLarge { most_megabytes: usize },
    FileUnreadable,
}
