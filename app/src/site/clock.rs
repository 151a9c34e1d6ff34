use std::time::{SystemTime, UNIX_EPOCH};

/// Milliseconds since 1970.
pub fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}

/// A moment as the server writes it, since it doesn't know the reader's time zone.
pub fn utc(ms: u64) -> String {
    let moment = jiff::Timestamp::from_millisecond(ms.cast_signed()).unwrap_or_default();
    moment.strftime("%-d %b %Y, %H:%M UTC").to_string()
}
