//! `/daily`. The server renders the deals, the leaderboards and the calendar; the player's own record comes from the
//! browser's store, so that guests have one too.

#[cfg(feature = "ssr")]
mod calendar;
#[cfg(feature = "ssr")]
pub mod page;
mod record;

use leptos::prelude::*;
use record::{DailyDeal, Record};

use crate::store::Store;
use crate::{browser, sync, words};

/// Days count from 1970. `date` is `shown` as it is written in an address.
#[cfg(feature = "pages")]
#[island]
fn DailyRecord(deals: Vec<DailyDeal>, today: u32, shown: u32, date: String) -> impl IntoView {
    let record = RwSignal::new(Record::default());
    let deals = StoredValue::new(deals);
    let load = move || {
        let loaded = Record::new(&deals.read_value(), &Store::here().summaries());
        loaded.won_days().for_each(mark_won);
        record.set(loaded);
    };
    Store::watch(load);
    Effect::new(move || {
        load();
        sync::start();
    });

    // The leaderboards were rendered before the last moves reached the server.
    Effect::new(|was_behind: Option<bool>| {
        let was_behind = was_behind.unwrap_or_else(|| Store::here().unsent().next().is_some());
        if sync::is_saved() && was_behind {
            _ = window().location().reload();
        }
        was_behind
    });

    let report = RwSignal::new("");
    let results = move || record.read().results(shown);
    let share = move |_| {
        let link = format!("{}/daily?day={date}", window().location().origin().unwrap_or_default());
        let text = format!("Spider daily, {date}\n{}\n{link}", results().join("\n"));
        browser::spawn(async move {
            report.set(if browser::copy(&text).await {
                "Copied. It names no card."
            } else {
                "Select your result, and copy it."
            });
        });
    };
    let streaks = move || {
        let (current, best) = record.read().streaks(today);
        format!("Streak: {}. Best: {}.", words::count(current, "day"), words::count(best, "day"))
    };
    view! {
        <section class="sheet daily-record" aria-label="Your record">
            <p><strong>{streaks}</strong></p>
            <p class="results">{move || Some(results().join("\n")).filter(|text| !text.is_empty()).unwrap_or("You haven't played this day's deals yet.".to_owned())}</p>
            <button class="button quiet" disabled=move || results().is_empty() on:click=share>"Share result"</button>
            <span role="status">{move || report.get()}</span>
        </section>
    }
}

fn mark_won(day: u32) {
    if let Some(mark) = browser::find(&format!("[data-day='{day}'] span")) {
        mark.set_inner_html(r#"<span role="img" aria-label=", won">★</span>"#);
    }
}
