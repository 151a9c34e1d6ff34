//! UTC days.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use words::calendar::Day;
use words::tr;

pub(crate) const MINUTE_MS: u64 = 60_000;
pub(crate) const DAY_MS: u64 = 24 * 60 * MINUTE_MS;
pub(crate) const WEEK_MS: u64 = 7 * DAY_MS;

/// The UTC day that `now` falls in.
pub fn today(now: u64) -> Date {
    Offset::UTC.to_datetime(Timestamp::from_millisecond(now.cast_signed()).unwrap_or(Timestamp::MAX)).date()
}

pub(crate) fn next_midnight(now: u64) -> u64 {
    (now / DAY_MS + 1) * DAY_MS
}

/// The server's own tournament is named after its day, in the language being spoken.
pub(crate) fn tournament_name(stored: String, day: Option<&str>) -> String {
    day.and_then(|day| day.parse::<Date>().ok()).map_or(stored, |day| tr!(CompeteDailyTournament, day = Day::from(day)))
}
