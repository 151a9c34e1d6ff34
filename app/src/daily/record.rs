//! The player's own record, from the browser's saves, so that guests have one too.

use client::pages::daily::{Day, Mark, Record};
use jiff::civil::Date;
use leptos::prelude::*;
use protocol::challenge::Invitation;
use words::calendar::{self, Weekday, date_of, day_number};
use words::{Words, message, tr};

use super::calendar::{earliest, link};
use super::known::Known;
use crate::markup::{markup, with_streak};
use crate::{art, sharing};

pub fn own_record(known: &Known, record: &Record, origin: &str, invitations: Vec<Invitation>) -> AnyView {
    let (results, (current, best)) = (record.day(known.shown), record.streaks(known.today));
    let (date, link) =
        (date_of(known.shown).to_string(), sharing::with_language(format!("{origin}{}", link(date_of(known.shown)))));
    let shared = match known.shown == known.today && current > 1 {
        true => tr!(RecordSharedWithStreak, date, results, streak = current, link),
        false => tr!(RecordShared, date, results, link),
    };
    view! {
        <section class="sheet daily-record" aria-label=tr!(RecordYourRecord)>
            <h2>{tr!(RecordYourRecord)}</h2>
            <div class="baize week" aria-hidden="true">{week(record, known.today)}</div>
            <p><strong inner_html=with_streak(message!(RecordStreaks, current, best), current)></strong></p>
            <p class="results" inner_html=markup(&results)></p>
            <p class="links">
                <button class="button quiet" disabled=results == Day::default() data-share=shared>{tr!(RecordShare)}</button>
                {sharing::outcome()}
            </p>
            {trophies(record, known)}
            {unplayed(invitations)}
        </section>
    }
    .into_any()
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
fn trophies(record: &Record, &Known { today, shown, .. }: &Known) -> AnyView {
    let firsts =
        std::iter::successors(Some(earliest(today).first_of_month()), |first| first.last_of_month().tomorrow().ok());
    let months: Vec<_> = firsts.take_while(|&first| first <= date_of(today)).collect();
    let of = |first: &Date| record.month(day_number(*first)..day_number(first.last_of_month()) + 1);
    let name = |first: &Date| calendar::Day::from(*first).month;
    let progress = months.iter().find(|&&first| first == date_of(shown).first_of_month()).map(|month| {
        let (marked, days) = (of(month).0, month.days_in_month() as usize);
        view! {
            <div class="month">
                <span class="trophy icon-cup" style=format!("--filled:{}%", 100 * marked / days)></span>
                <p><strong>{tr!(RecordMonth, all = days, month = name(month), marked)}</strong> <br /> <small>{tr!(RecordHowToEarnATrophy)}</small></p>
            </div>
        }
    });
    let earned = months.iter().filter_map(|month| {
        let (class, name) = match of(month).1? {
            Mark::Won => ("trophy gold icon-cup", message!(RecordGoldTrophy, month = name(month))),
            Mark::Puzzles => ("trophy silver icon-cup", message!(RecordSilverTrophy, month = name(month))),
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
