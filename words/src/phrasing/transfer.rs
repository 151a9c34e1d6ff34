use super::joining::sentences;
use crate::transfer::Message;
use crate::{Phrase, Words, say};

impl Words for Message {
    fn phrase(&self) -> Phrase {
        match *self {
            Self::Exported(games) => say!(TransferExported, games),
            Self::CannotExport => say!(TransferCannotExport),
            Self::Importing => say!(TransferImporting),
            Self::Imported { added, known, unreadable } => imported(added, known, unreadable),
            Self::NotAnExport => say!(TransferNotAnExport),
            Self::CutShort => say!(TransferCutShort),
            Self::FromLaterRelease => say!(TransferFromLaterRelease),
            Self::TooLarge { most_megabytes } => say!(TransferTooLarge, most_megabytes),
            Self::FileUnreadable => say!(TransferFileUnreadable),
        }
    }
}

fn imported(added: usize, known: usize, unreadable: usize) -> Phrase {
    let mut report = vec![say!(TransferImported, games = added)];
    report.extend((known > 0).then(|| say!(TransferKnown, games = known)));
    report.extend((unreadable > 0).then(|| say!(TransferUnreadable, games = unreadable)));
    sentences(&report)
}
