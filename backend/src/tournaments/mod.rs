//! Tournaments: one attempt each at one refereed deal, for a pot of play chips.

mod changing;
mod entry;
mod form;
mod hosting;
mod listing;
mod standings;
mod tournament;

pub use changing::{cancel, revise};
pub use entry::{Eligibility, MAX_ENTRANTS, Stakes, eligibility, enter};
pub use form::Form;
pub(crate) use hosting::open_daily;
pub use hosting::{DAILY_FEE, create, remove};
pub(crate) use listing::of_member;
pub use listing::{Lobby, daily, get, lobby};
pub use standings::{Standing, standings};
pub use tournament::{Stage, Tournament};

pub use crate::limits::{FEE, MAX_OPEN, OPEN_MINUTES, TIME_LIMIT, TOURNAMENT_NAME_LENGTH as NAME_LENGTH};
