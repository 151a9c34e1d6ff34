use client::daily::{DailyDeal, Record};
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use words::calendar::Weekday;
use words::record::Message;
use words::{Words, saving};

use crate::markup::markup;
use crate::shell::{browser, io};
use crate::{art, records};

/// Days count from 1970. `date` is `shown` as it is written in an address.
#[island]
pub fn DailyRecord(deals: Vec<DailyDeal>, today: u32, shown: u32, date: String) -> impl IntoView {
    let saved = records::watch();
    let record = Memo::new(move |_| Record::new(&deals, saved.games.read().as_deref().unwrap_or_default()));
    Effect::new(move || record.read().won_days().for_each(|day| _ = mark_won(day)));

    // The leaderboards were rendered before the last moves reached the server.
    Effect::new(move |was_behind: Option<bool>| {
        let keeping = saved.keeping.read();
        if was_behind == Some(true) && keeping.mark == Some(saving::Message::Saved) {
            _ = reload_once();
        }
        was_behind == Some(true) || keeping.is_behind
    });

    let report = RwSignal::new(None);
    let results = move || record.read().results(shown);
    let share = move |_| {
        let link = format!("{}/daily?day={date}", window().location().origin().unwrap_or_default());
        let text = Message::Shared { date: date.clone(), results: results(), link }.words();
        io::copy(&text, move |is_copied| report.set(Some(if is_copied { Message::Copied } else { Message::CopyIt })));
    };
    let streaks = move || {
        let (current, best) = record.read().streaks(today);
        Message::Streaks { current, best }.words()
    };
    view! {
        {saved.notices()}
        <section class="sheet daily-record" aria-label=Message::YourRecord.words()>
            <h2>{Message::YourRecord.words()}</h2>
            <div class="baize week" aria-hidden="true">{move || week(&record.read(), today)}</div>
            <p><strong inner_html=move || markup(&streaks())></strong></p>
            <p class="results" inner_html=move || markup(&Message::Results(results()).words())></p>
            <button class="button quiet" disabled=move || results().is_empty() on:click=share>{Message::Share.words()}</button>
            <span role="status" inner_html=move || markup(&report.get().map(|report| report.words()).unwrap_or_default())></span>
        </section>
    }
}

/// A card for each of the last seven days, which a win turns up.
fn week(record: &Record, today: u32) -> AnyView {
    // 1970 began on a Thursday.
    let weekday = |day: u32| (day + 3) % 7;
    let card = |day: u32| {
        let face = ["8H", "9H", "TH", "JH", "QH", "KH", "AH"][weekday(day) as usize];
        let card = if record.won_days().any(|won| won == day) { face } else { "##" };
        view! { <div><div class="art">{art::stack(card)}</div> {Weekday(weekday(day) as u8).words()}</div> }
    };
    (today.saturating_sub(6)..=today).map(card).collect_view().into_any()
}

fn mark_won(day: u32) -> Result<(), JsValue> {
    let Some(place) = browser::find(&format!("[data-day='{day}'] span")) else { return Ok(()) };
    let star = view! { <span role="img" aria-label=Message::DayWon.words()>"★"</span> };
    place.set_text_content(None);
    star.build().mount(&place, None);
    Ok(())
}

/// With storage out of order every page would find itself behind, and reload for ever.
fn reload_once() -> Result<(), JsValue> {
    let history = window().history()?;
    if history.state()?.is_null() {
        history.replace_state(&true.into(), "")?;
        window().location().reload()?;
    }
    Ok(())
}
