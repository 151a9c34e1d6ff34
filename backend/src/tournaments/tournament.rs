use serde::Serialize;

use crate::settling::prizes;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Tournament {
    pub id: String,
    pub name: String,
    /// Nothing for the server's own, or if the account has been deleted.
    pub host: Option<String>,
    /// Whether the server opened it.
    pub is_daily: bool,
    pub is_public: bool,
    pub suits: u8,
    /// In seconds.
    pub time_limit: u32,
    pub fee: u64,
    pub closes_at: u64,
    pub entrants: u32,
    pub stage: Stage,
    /// The viewer's game, if they have entered.
    pub own_game: Option<String>,
    /// The viewer hosts it, it is open, and nobody has entered.
    #[serde(skip)]
    pub can_change: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Open,
    /// Entries have stopped, and a game is still under way.
    Closed,
    Settled,
    /// It closed with fewer than two entrants, and any fee went back.
    Refunded,
}

impl Tournament {
    /// All the fees paid.
    pub fn pot(&self) -> u64 {
        self.fee * u64::from(self.entrants)
    }

    /// What each paid place gets with the entrants so far, before ties.
    pub fn prizes(&self) -> Vec<u64> {
        self.prizes_among(self.entrants)
    }

    /// The same, if there were this many.
    pub fn prizes_among(&self, entrants: u32) -> Vec<u64> {
        prizes::by_place(self.fee * u64::from(entrants), entrants as usize)
    }
}
