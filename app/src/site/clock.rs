use std::time::{SystemTime, UNIX_EPOCH};
use words::Words;

use jiff::Timestamp;
use jiff::tz::Offset;
use leptos::prelude::*;
use words::calendar::Moment;

use super::rendered::Rendered;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}

/// A moment in UTC, which `js/document.js` turns into the reader's own time.
pub fn time(ms: u64) -> AnyView {
    let exact = Timestamp::from_millisecond(ms.cast_signed()).unwrap_or_default().to_string();
    view! { <time datetime=exact>{utc(ms).words()}</time> }.rendered()
}

fn utc(ms: u64) -> Moment {
    let time = Offset::UTC.to_datetime(Timestamp::from_millisecond(ms.cast_signed()).unwrap_or_default());
    Moment { day: time.date().into(), hour: time.hour().cast_unsigned(), minute: time.minute().cast_unsigned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_moment_is_written_in_utc() {
        let moment = utc(1_799_999_999_999);
        assert_eq!([moment.words(), moment.day.words()], ["15 Jan 2027, 07:59 UTC", "15 January 2027"]);
    }
}
