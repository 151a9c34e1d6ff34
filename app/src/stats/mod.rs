//! `/stats`: figures, a chart and a history, all derived in the browser from the summaries that it stores.

mod chart;
mod figures;
mod history;

use engine::{Outcome, Statistics, Summary, Variant};
use leptos::prelude::*;

use crate::store::{Store, Trouble};
use crate::{browser, sync, words};

#[cfg(feature = "ssr")]
pub async fn page(visitor: crate::site::Visitor) -> axum::response::Response {
    crate::site::Page::new(&visitor, "Statistics").with_islands().document(|| {
        let invitation = view! {
            <p class="for-guests">"These are kept in this browser. " <a href="/signup">"Sign up"</a> " to have them on every device."</p>
        };
        view! {
            {invitation}
            <noscript><p class="problem">"Statistics need JavaScript."</p></noscript>
            <PlayerStatistics />
            <p>"Rated matches and tournaments are listed under " <a href="/compete">"Compete"</a> "."</p>
        }
    })
}

#[cfg(feature = "pages")]
#[island]
fn PlayerStatistics() -> impl IntoView {
    // Newest first.
    let games = RwSignal::new(None::<Vec<Summary>>);
    let load = move || {
        let mut summaries = Store::here().summaries();
        summaries.retain(|game| game.outcome != Outcome::Unplayed);
        summaries.sort_unstable_by_key(|game| std::cmp::Reverse((game.at, game.id)));
        games.set(Some(summaries));
    };
    Store::watch(load);
    Effect::new(move || {
        load();
        sync::start();
        browser::spawn(Store::here().tidy());
    });

    let filter = RwSignal::new(None::<Variant>);
    let chosen = Memo::new(move |_| {
        let is_chosen = |game: &&Summary| filter.get().is_none_or(|variant| game.variant == variant);
        games.read().iter().flatten().filter(is_chosen).copied().collect::<Vec<_>>()
    });
    let statistics = move || {
        let games = games.read();
        let of = |variant| (variant, Statistics::of(variant, games.as_deref().unwrap_or_default()));
        Variant::all().map(of).map(figures::figures).collect_view()
    };
    let choose =
        move |event| filter.set(event_target_value(&event).parse().ok().and_then(|index| Variant::all().nth(index)));
    let names = ["All games".to_owned()].into_iter().chain(Variant::all().map(words::variant));
    let options =
        (-1..).zip(names).map(|(index, name): (i32, _)| view! { <option value=index.to_string()>{name}</option> });
    view! {
        <div class="statistics" data-ready=move || games.read().is_some().then_some("")>
            {sync::mark()}
            {|| Trouble::latest().map(|trouble| view! { <p class="problem" role="alert">{trouble.message()}</p> })}
            <div class="cards">{statistics}</div>
            <div class="row">
                <h2>"Results over time"</h2>
                <select aria-label="Show" on:change=choose>{options.collect_view()}</select>
            </div>
            {move || chart::chart(&chosen.read())}
            <h2>"History"</h2>
            {history::history(chosen)}
        </div>
    }
}
