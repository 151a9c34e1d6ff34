use crate::calendar::{Day, Moment, Month, Weekday};
use crate::{Phrase, Words, say};

impl Words for Month {
    fn phrase(&self) -> Phrase {
        let Self { year, number } = self;
        say!(DateMonth, month = say!(DateMonthName, number), year = year.to_string())
    }
}

impl Words for Day {
    fn phrase(&self) -> Phrase {
        let Self { month: Month { year, number }, number: day } = self;
        say!(DateDay, day, month = say!(DateMonthName, number), year = year.to_string())
    }
}

impl Words for Moment {
    fn phrase(&self) -> Phrase {
        let Self { day: Day { month: Month { year, number }, number: day }, hour, minute } = self;
        say!(
            DateMoment,
            day,
            month = say!(DateShortMonthName, number),
            year = year.to_string(),
            time = format!("{hour:02}:{minute:02}")
        )
    }
}

impl Words for Weekday {
    fn phrase(&self) -> Phrase {
        let Self(number) = self;
        say!(DateWeekday, number)
    }
}
