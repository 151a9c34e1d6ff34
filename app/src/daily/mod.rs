//! `/daily`. The server renders the deals, the leaderboards and the calendar; the player's own record comes from the
//! browser's saves, so that guests have one too.

#[cfg(feature = "ssr")]
mod also_today;
#[cfg(feature = "ssr")]
mod calendar;
#[cfg(feature = "ssr")]
pub mod page;
mod record;
