//! Dates, as plain numbers for the catalogue to write out.

use jiff::SignedDuration;
use jiff::civil::Date;

use crate::{Message, Words, message};

const FIRST_DAY: Date = Date::constant(1970, 1, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Month {
    pub year: i16,
    /// January is 1.
    pub number: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    pub month: Month,
    pub number: u8,
}

/// A time in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub day: Day,
    pub hour: u8,
    pub minute: u8,
}

/// The head of a calendar's column. Monday is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weekday(pub u8);

impl From<Date> for Day {
    fn from(date: Date) -> Self {
        Self {
            month: Month { year: date.year(), number: date.month().cast_unsigned() },
            number: date.day().cast_unsigned(),
        }
    }
}

/// Days since 1970.
pub fn day_number(date: Date) -> u32 {
    (date.duration_since(FIRST_DAY).as_hours() / 24) as u32
}

pub fn date_of(day_number: u32) -> Date {
    FIRST_DAY.saturating_add(SignedDuration::from_hours(24 * i64::from(day_number)))
}

impl Words for Month {
    fn message(&self) -> Message {
        let Self { year, number } = self;
        message!(DateMonth, month = message!(DateMonthName, number), year = year.to_string())
    }
}

impl Words for Day {
    fn message(&self) -> Message {
        let Self { month: Month { year, number }, number: day } = self;
        message!(DateDay, day, month = message!(DateMonthName, number), year = year.to_string())
    }
}

impl Words for Moment {
    fn message(&self) -> Message {
        let Self { day: Day { month: Month { year, number }, number: day }, hour, minute } = self;
        message!(
            DateMoment,
            day,
            month = message!(DateShortMonthName, number),
            year = year.to_string(),
            time = format!("{hour:02}:{minute:02}")
        )
    }
}

impl Words for Weekday {
    fn message(&self) -> Message {
        let Self(number) = self;
        message!(DateWeekday, number)
    }
}
