use client::io::server::{Call, Reply};
use client::pages::daily::{Day, Record};
use client::player::SyncState;
use client::table::address::{self, Address};
use engine::{Mode, Outcome, Variant};
use leptos::prelude::*;
use leptos::task::spawn_local;
use protocol::coach;
use protocol::daily::Deals;
use words::calendar::{self, date_of, day_number};
use words::{Suits, Words, message, tr};

use super::calendar::calendar;
use super::known::Known;
use super::record::own_record;
use crate::markup::redrawn;
use crate::shell::browser;
use crate::{api, art, records};

/// A page from the offline cache knows nothing, and asks the service worker.
#[island(lazy)]
pub fn Daily(known: Option<Known>, first_weekday: u8, origin: String) -> impl IntoView {
    let (is_offline, known, saved) = (known.is_none(), RwSignal::new(known), records::watch());
    Effect::new(move || _ = is_offline.then(|| spawn_local(async move { known.set(Some(from_the_cache().await)) })));
    let record = Memo::new(move |_| {
        let known = known.read();
        let deals = known.as_ref().map_or(&[][..], |known| &known.deals.deals);
        Record::new(deals, saved.games.read().as_deref().unwrap_or_default(), saved.puzzle_days.get())
    });

    // The leaderboards were rendered before the last moves reached the server.
    Effect::new(move |was_behind: Option<bool>| {
        let status = saved.save_status.read();
        if was_behind == Some(true) && status.sync == Some(SyncState::Saved) {
            _ = browser::reload_once();
        }
        was_behind == Some(true) || status.is_behind
    });

    let drawn = move || {
        let (known, record) = (known.get()?, record.read());
        let day = record.day(known.shown);
        let date = is_offline.then(|| view! { <h2>{calendar::Day::from(date_of(known.shown)).words()}</h2> });
        Some(view! {
            {date}
            {deals(&known, &day)}
            {puzzles(&known, &day)}
            <div class="cards wide today">
                {own_record(&known, &record, &origin, saved.invitations.get())}
                {calendar(&known, &record, first_weekday)}
            </div>
        })
    };
    view! { {saved.notices()} {redrawn(drawn)} }
}

/// Tomorrow's deals are among them, and wait for their date.
async fn from_the_cache() -> Known {
    let today = browser::now().today();
    let deals =
        if let Ok(Reply::Daily(deals)) = api::call(Call::Daily(today)).await { deals } else { Deals::default() };
    let linked = Address::read(&browser::parameter).ok().and_then(|address| address.suits.zip(address.seed));
    let of_deal = deals.deals.iter().find(|&&(_, suits, seed)| linked == Some((suits, seed))).map(|deal| deal.0);
    let named = browser::parameter("day").and_then(|day| day.trim().parse().ok()).map(day_number);
    Known { deals, today, shown: named.or(of_deal).filter(|&day| day <= today).unwrap_or(today) }
}

fn deals(Known { deals, shown, .. }: &Known, day: &Day) -> AnyView {
    let link = |&(_, suits, seed): &(u32, u8, u32)| {
        let variant = Variant::new(Mode::Classic, suits).ok()?;
        // A grade compares deals of one suit count, and this compares all three.
        let grade = deals.grades.iter().find(|grade| (grade.0, grade.1) == (*shown, suits));
        let difficulty = grade.map(|grade| tr!(DailyCoachWins, percent = coach::win_percent(variant, grade.2)));
        let best = day.deals.iter().find(|(best, _)| best.variant == variant);
        let outcome =
            best.map(|(best, _)| if best.outcome == Outcome::Won { tr!(RecordDealWon) } else { tr!(RecordDealBegun) });
        Some(view! {
            <a class="baize" href=address::daily_link(variant, seed)>
                {art::aces(suits)}
                <span class="button">{tr!(DailyPlaySuits, suits = Suits(suits))}</span>
                <span class="grade">{difficulty} <small>{outcome}</small></span>
            </a>
        })
    };
    let links: Vec<_> = deals.deals.iter().filter(|deal| deal.0 == *shown).filter_map(link).collect();
    match links.is_empty() {
        true => view! { <p class="problem">{tr!(DailyNotKept)}</p> }.into_any(),
        false => view! { <div class="daily-deals">{links}</div> }.into_any(),
    }
}

/// Nothing for a day that has begun only further east.
fn puzzles(&Known { today, shown, .. }: &Known, day: &Day) -> Option<AnyView> {
    let (address, name, about) = match today.checked_sub(shown)? {
        0 => ("/puzzles".to_owned(), message!(DailyPuzzles), Some(message!(DailyAboutPuzzles))),
        _ => (client::puzzles_of_day(shown), message!(DailyPastPuzzles), None),
    };
    let details = day.has_puzzles.then_some(message!(RecordPuzzlesSolved)).or(about).map(|details| details.words());
    let row = view! { <li class="icon-under-way"><p><a href=address>{name.words()}</a> <br /> <small>{details}</small></p></li> };
    Some(view! { <ul class="sheet plain destinations">{row}</ul> }.into_any())
}
