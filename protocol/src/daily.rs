//! The daily deals, as a browser keeps them for use without a network. Days count from 1970.

use engine::Grade;
use serde::{Deserialize, Serialize};

/// How many days, today among them, can be played.
pub const ARCHIVE_DAYS: u32 = 400;

/// A day, a suit count and a seed.
pub type DailyDeal = (u32, u8, u32);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deals {
    /// All that have been published, the oldest first.
    pub deals: Vec<DailyDeal>,
    /// Of a few of them, each by its day and suit count.
    pub grades: Vec<(u32, u8, Grade)>,
}
