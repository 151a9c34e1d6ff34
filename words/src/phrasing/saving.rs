use crate::saving::Message;
use crate::{Phrase, Words, say};

impl Words for Message {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Saved => say!(SavingSaved),
            Self::Saving => say!(SavingSaving),
            Self::Offline => say!(SavingOffline),
            Self::NotSynced => say!(SavingNotSynced),

            Self::StorageFull => say!(SavingStorageFull),
            Self::Damaged => say!(SavingDamaged),
            Self::OlderGamesUnreadable => say!(SavingOlderGamesUnreadable),
            Self::SessionEnded => say!(SavingSessionEnded),
            Self::AccountDeleted => say!(SavingAccountDeleted),
            Self::GameRefused(why) => say!(SavingGameRefused, why),
            Self::ServerFailed(why) => say!(SavingServerFailed, why),

            Self::GuestGamesFound(games) => say!(SavingGuestGamesFound, games),
            Self::GuestProgressFound => say!(SavingGuestProgressFound),
            Self::LostAccountFound => say!(SavingLostAccountFound),
            Self::Fetching => say!(SavingFetching),
        }
    }
}
