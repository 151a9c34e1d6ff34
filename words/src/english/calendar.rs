use crate::Words;
use crate::calendar::{Day, Moment, Month, Weekday};

fn name(month: Month) -> &'static str {
    const NAMES: [&str; 12] = [
        "January",
        "February",
        "March",
        "April",
        "May",
        "June",
        "July",
        "August",
        "September",
        "October",
        "November",
        "December",
    ];
    NAMES[usize::from(month.number) - 1]
}

impl Words for Month {
    fn words(&self) -> String {
        format!("{} {}", name(*self), self.year)
    }
}

impl Words for Day {
    fn words(&self) -> String {
        format!("{} {}", self.number, self.month.words())
    }
}

impl Words for Moment {
    /// "5 Dec 2026, 09:30 UTC".
    fn words(&self) -> String {
        let Self { day: Day { month, number }, hour, minute } = *self;
        format!("{number} {} {}, {hour:02}:{minute:02} UTC", &name(month)[..3], month.year)
    }
}

impl Words for Weekday {
    fn words(&self) -> String {
        ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"][usize::from(self.0)].into()
    }
}
