//! `/daily`. The deals, the calendar and the player's own record are an island, which also works offline. The server
//! adds the leaderboards.

mod calendar;
mod island;
mod known;
#[cfg(feature = "ssr")]
pub mod page;
mod record;
