use super::joining::sentences;
use crate::transfer::Message;
use crate::{Phrase, Words, say};

impl Words for Message {
    fn phrase(&self) -> Phrase {
        match *self {
            Self::Exported { games, may_lack_some: false } => say!(TransferExported, games),
            Self::Exported { games, .. } => sentences(&[say!(TransferExported, games), say!(TransferMayLackSome)]),
            Self::CannotExport => say!(TransferCannotExport),
            Self::Exporting => say!(TransferExporting),
            Self::AccountUnreachable => say!(TransferAccountUnreachable),
            Self::CannotStore => say!(TransferCannotStore),
            Self::WaitingForStorage => say!(TransferWaitingForStorage),
            Self::Interrupted => say!(TransferInterrupted),
            Self::Importing { .. } => say!(TransferImporting),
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
