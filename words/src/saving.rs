//! What any page says about where a player's games are kept.

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Saved,
    Saving,
    Offline,
    NotSynced,

    StorageFull,
    Damaged,
    OlderGamesUnreadable,
    SessionEnded,
    AccountDeleted,
    /// These two give the server's own reason.
    GameRefused(String),
    ServerFailed(String),

    GuestGamesFound(usize),
    GuestProgressFound,
    LostAccountFound,
    Fetching,
}
