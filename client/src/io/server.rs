//! The server functions that the client calls.

use protocol::challenge::{self, Id};
use protocol::referee::{self, Ruling};
use protocol::{daily, news, spare_copy, sync};

#[derive(Clone, Debug)]
pub enum Call {
    Sync(sync::Request),
    /// Whether the server has lost this account.
    IsLost(String),
    Referee(referee::Request),
    /// Makes a challenge, or enters one.
    Challenge(challenge::Request),
    SpareCopy(spare_copy::Request),
    /// For the player's own date, in days since 1970.
    Daily(u32),
    News,
}

/// To the [`Call`] of the same name.
#[derive(Clone, Debug)]
pub enum Reply {
    Sync(sync::Reply),
    IsLost(bool),
    Referee(Ruling),
    Challenge(Id),
    SpareCopy(spare_copy::Reply),
    Daily(daily::Deals),
    News(news::Mark),
}
