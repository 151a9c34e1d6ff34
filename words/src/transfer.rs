//! How exporting games to a file, or importing them from one, has gone.

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Exported(usize),
    CannotExport,
    Importing,
    Imported { added: usize, known: usize, unreadable: usize },
    NotAnExport,
    CutShort,
    FromLaterRelease,
    TooLarge { most_megabytes: usize },
    FileUnreadable,
}
