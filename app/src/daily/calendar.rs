use std::ops::RangeInclusive;
use words::{Message, Words, message, tr};

use backend::Date;
use leptos::prelude::*;
use words::calendar::Weekday;

use super::record::Month;
use crate::site::{self, Rendered, day_number};

/// Each month with a day that can be played: its first day, how many it has, and its name.
pub fn months(playable: &RangeInclusive<Date>) -> Vec<Month> {
    let firsts =
        std::iter::successors(Some(playable.start().first_of_month()), |first| first.last_of_month().tomorrow().ok());
    let month = |first: Date| (day_number(first), first.days_in_month() as u32, site::day(first).month.words());
    firsts.take_while(|first| first <= playable.end()).map(month).collect()
}

/// The month of `shown`, with a link for each day that can be played.
pub fn calendar(shown: Date, playable: &RangeInclusive<Date>, first_weekday: u8) -> AnyView {
    let first = shown.first_of_month();
    let days = std::iter::successors(Some(first), |day| day.tomorrow().ok()).take(first.days_in_month() as usize);
    let blanks = usize::from(first.weekday().to_monday_zero_offset() as u8 + 7 - first_weekday) % 7;
    let cells: Vec<_> = std::iter::repeat_n(None, blanks).chain(days.map(Some)).collect();
    let cell = |day: &Option<Date>| {
        match *day {
        Some(day) if playable.contains(&day) => view! {
            <td>
                <a href=format!("/daily?day={day}") data-day=day_number(day) aria-current=(day == shown).then_some("date")>
                    {day.day()} <span></span>
                </a>
            </td>
        }
        .rendered(),
        day => view! { <td>{day.map(Date::day)}</td> }.rendered(),
    }
    };
    let neighbour = |day: Option<Date>, label: Message| {
        day.filter(|day| playable.contains(day))
            .map(|day| view! { <a class="button quiet" href=format!("/daily?day={day}")>{label.words()}</a> })
    };
    let weekdays =
        (first_weekday..first_weekday + 7).map(|number| view! { <th scope="col">{Weekday(number % 7).words()}</th> });
    view! {
        <section class="sheet calendar">
            <h2>{site::day(first).month.words()}</h2>
            <table>
                <thead><tr>{weekdays.collect_view()}</tr></thead>
                <tbody>{cells.chunks(7).map(|week| view! { <tr>{week.iter().map(cell).collect_view()}</tr> }).collect_view()}</tbody>
            </table>
            <p><small>{tr!(RecordLegend)}</small></p>
            <p class="links">
                {neighbour(first.yesterday().ok(), message!(DailyEarlierMonth))}
                {neighbour(shown.last_of_month().tomorrow().ok(), message!(DailyLaterMonth))}
            </p>
        </section>
    }
    .rendered()
}
