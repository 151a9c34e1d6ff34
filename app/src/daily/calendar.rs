use client::pages::daily::{Mark, Record};
use jiff::civil::Date;
use leptos::prelude::*;
use protocol::daily::ARCHIVE_DAYS;
use words::calendar::{Day, Weekday, date_of, day_number};
use words::{Message, Words, message, tr};

use super::known::Known;

/// The first day that can be played.
pub fn earliest(today: u32) -> Date {
    date_of(today.saturating_sub(ARCHIVE_DAYS - 1))
}

/// The month on show, with a link for each day that can be played.
pub fn calendar(known: &Known, record: &Record, first_weekday: u8) -> AnyView {
    let (shown, playable) = (date_of(known.shown), earliest(known.today)..=date_of(known.today));
    let first = shown.first_of_month();
    let days = std::iter::successors(Some(first), |day| day.tomorrow().ok()).take(first.days_in_month() as usize);
    let blanks = usize::from(first.weekday().to_monday_zero_offset() as u8 + 7 - first_weekday) % 7;
    let cells: Vec<_> = std::iter::repeat_n(None, blanks).chain(days.map(Some)).collect();
    let cell = |day: &Option<Date>| match *day {
        Some(day) if playable.contains(&day) => view! {
            <td>
                <a href=link(day) data-day=day_number(day) aria-current=(day == shown).then_some("date")>
                    {day.day()} <span>{record.mark(day_number(day)).map(sign)}</span>
                </a>
            </td>
        }
        .into_any(),
        day => view! { <td>{day.map(Date::day)}</td> }.into_any(),
    };
    let neighbour = |day: Option<Date>, label: Message| {
        day.filter(|day| playable.contains(day))
            .map(|day| view! { <a class="button quiet" href=link(day)>{label.words()}</a> })
    };
    let weekdays =
        (first_weekday..first_weekday + 7).map(|number| view! { <th scope="col">{Weekday(number % 7).words()}</th> });
    view! {
        <section class="sheet calendar">
            <h2>{Day::from(first).month.words()}</h2>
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
    .into_any()
}

pub fn link(day: Date) -> String {
    format!("/daily?day={day}")
}

fn sign(mark: Mark) -> impl IntoView {
    let (sign, name, class) = match mark {
        Mark::Won => ("★", message!(RecordDayWon), "won"),
        Mark::Puzzles => ("◆", message!(RecordDayPuzzled), "puzzled"),
    };
    view! { <span role="img" class=class aria-label=name.words()>{sign}</span> }
}
