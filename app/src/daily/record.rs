use client::pages::daily::{DailyDeal, Day, Mark, Record};
use client::player::SyncState;
use engine::{Outcome, Summary};
use leptos::prelude::*;
use protocol::challenge::Invitation;
use words::calendar::Weekday;
use words::{Words, message, tr};

use crate::markup::{markup, redrawn};
use crate::shell::browser;
use crate::{art, records, sharing};

/// Its first day, how many it has, and its name.
pub type Month = (u32, u32, String);

/// Days count from 1970. `date` is `shown` as it is written in an address.
#[island(lazy)]
pub fn DailyRecord(
    deals: Vec<DailyDeal>,
    months: Vec<Month>,
    today: u32,
    shown: u32,
    date: String,
    link: String,
) -> impl IntoView {
    let saved = records::watch();
    let record = Memo::new(move |_| {
        Record::new(&deals, saved.games.read().as_deref().unwrap_or_default(), saved.puzzle_days.get())
    });
    Effect::new(move || {
        (shown.saturating_sub(31)..shown + 31).for_each(|day| mark_in_calendar(day, record.read().mark(day)))
    });
    Effect::new(move || show_outcomes(record.read().day(shown)));

    // The leaderboards were rendered before the last moves reached the server.
    Effect::new(move |was_behind: Option<bool>| {
        let status = saved.save_status.read();
        if was_behind == Some(true) && status.sync == Some(SyncState::Saved) {
            _ = browser::reload_once();
        }
        was_behind == Some(true) || status.is_behind
    });

    let day = move || record.read().day(shown);
    let shared = move || {
        let streak = if shown == today { record.read().streaks(today).0 } else { 0 };
        let results = day();
        if streak > 1 {
            tr!(RecordSharedWithStreak, date, results, streak, link)
        } else {
            tr!(RecordShared, date, results, link)
        }
    };
    let streaks = move || {
        let (current, best) = record.read().streaks(today);
        tr!(RecordStreaks, current, best)
    };
    view! {
        {saved.notices()}
        <section class="sheet daily-record" aria-label=tr!(RecordYourRecord)>
            <h2>{tr!(RecordYourRecord)}</h2>
            <div class="baize week" aria-hidden="true">{move || week(&record.read(), today)}</div>
            <p><strong inner_html=move || markup(streaks())></strong></p>
            <p class="results" inner_html=move || markup(day())></p>
            <p class="links">
                <button class="button quiet" disabled=move || day() == Day::default() data-share=shared>{tr!(RecordShare)}</button>
                {sharing::outcome()}
            </p>
            {redrawn(move || trophies(&record.read(), &months, shown))}
            {redrawn(move || unplayed(saved.invitations.get()))}
        </section>
    }
}

/// A card for each of the last seven days: a heart for a win, and a diamond for the puzzles.
fn week(record: &Record, today: u32) -> AnyView {
    // 1970 began on a Thursday.
    let weekday = |day: u32| (day + 3) % 7;
    let card = |day: u32| {
        let card = match record.mark(day) {
            Some(Mark::Won) => ["8H", "9H", "TH", "JH", "QH", "KH", "AH"][weekday(day) as usize],
            Some(Mark::Puzzles) => "3D",
            None => "##",
        };
        view! { <div><div class="art">{art::stack(card)}</div> {Weekday(weekday(day) as u8).words()}</div> }
    };
    (today.saturating_sub(6)..=today).map(card).collect_view().into_any()
}

/// How far the month on show has been filled, and the trophies of all that are full.
fn trophies(record: &Record, months: &[Month], shown: u32) -> AnyView {
    let of = |&(first, days, _): &Month| record.month(first..first + days);
    let progress = months.iter().find(|&&(first, days, _)| (first..first + days).contains(&shown)).map(|month| {
        let (marked, days) = (of(month).0, month.1 as usize);
        view! {
            <div class="month">
                <span class="trophy icon-cup" style=format!("--filled:{}%", 100 * marked / days)></span>
                <p><strong>{tr!(RecordMonth, all = days, month = month.2.clone(), marked)}</strong> <br /> <small>{tr!(RecordHowToEarnATrophy)}</small></p>
            </div>
        }
    });
    let earned = months.iter().filter_map(|month| {
        let (class, name) = match of(month).1? {
            Mark::Won => ("trophy gold icon-cup", message!(RecordGoldTrophy, month = month.2.clone())),
            Mark::Puzzles => ("trophy silver icon-cup", message!(RecordSilverTrophy, month = month.2.clone())),
        };
        Some(view! { <div><span class=class></span> <small>{name.words()}</small></div> })
    });
    view! { {progress} <div class="trophies">{earned.collect_view()}</div> }.into_any()
}

/// Only this browser knows of a challenge that has been opened and not finished.
fn unplayed(invitations: Vec<Invitation>) -> AnyView {
    let row = |Invitation { id, rival }| {
        let from = rival.and_then(|rival| rival.name).map_or(tr!(ChallengeToPlay), |name| tr!(ChallengeFrom, name));
        view! { <li class="icon-pair"><p><a href=id.link()>{from}</a> <br /> <small>{tr!(ChallengeUnfinished, game = id.variant())}</small></p></li> }
    };
    let has_any = !invitations.is_empty();
    has_any
        .then(|| view! { <ul class="plain destinations">{invitations.into_iter().map(row).collect_view()}</ul> })
        .into_any()
}

/// Beside the day's deals and puzzles, which the server has drawn.
fn show_outcomes(Day { deals, has_puzzles }: Day) {
    let of_deal = |(best, _): (Summary, usize)| {
        (
            best.variant.suits().to_string(),
            if best.outcome == Outcome::Won { message!(RecordDealWon) } else { message!(RecordDealBegun) },
        )
    };
    let of_puzzles = has_puzzles.then(|| ("puzzles".to_owned(), message!(RecordPuzzlesSolved)));
    for (name, outcome) in deals.into_iter().map(of_deal).chain(of_puzzles) {
        browser::find(&format!("[data-outcome='{name}']"))
            .inspect(|place| place.set_text_content(Some(&outcome.words())));
    }
}

fn mark_in_calendar(day: u32, mark: Option<Mark>) {
    let Some((place, mark)) = browser::find(&format!("[data-day='{day}'] span")).zip(mark) else { return };
    let (sign, name, class) = match mark {
        Mark::Won => ("★", message!(RecordDayWon), "won"),
        Mark::Puzzles => ("◆", message!(RecordDayPuzzled), "puzzled"),
    };
    place.set_text_content(None);
    view! { <span role="img" class=class aria-label=name.words()>{sign}</span> }.build().mount(&place, None);
}
