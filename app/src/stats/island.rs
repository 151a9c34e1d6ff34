use engine::{Statistics, Variant};
use leptos::prelude::*;
use protocol::referee::Settled;
use words::Words;
use words::stats::Message;

use super::history::{self, history};
use super::keeping::keeping;
use super::{chart, figures};
use crate::records;

/// `refereed` are the member's settled games, which only the server has.
#[island]
pub fn PlayerStatistics(refereed: Vec<Settled>) -> impl IntoView {
    let shown = records::watch();
    let filter = RwSignal::new(None::<Variant>);
    let is_chosen = move |variant: Variant| filter.get().is_none_or(|chosen| chosen == variant);
    let chosen = Memo::new(move |_| {
        shown.games.read().iter().flatten().filter(|game| is_chosen(game.variant)).copied().collect::<Vec<_>>()
    });
    // The server can't write a date in the player's own time zone, so no row is drawn before the browser takes over.
    let rows = Memo::new(move |_| match shown.games.read().is_some() {
        true => history::rows(&chosen.read(), &refereed, is_chosen),
        false => Vec::new(),
    });
    let statistics = move || {
        let games = shown.games.read();
        let of = |variant| (variant, Statistics::of(variant, games.as_deref().unwrap_or_default()));
        Variant::all().map(of).map(figures::figures).collect_view()
    };
    let choose =
        move |event| filter.set(event_target_value(&event).parse().ok().and_then(|index| Variant::all().nth(index)));
    let names = [Message::AllGames.words()].into_iter().chain(Variant::all().map(|variant| variant.words()));
    let options =
        (-1..).zip(names).map(|(index, name): (i32, _)| view! { <option value=index.to_string()>{name}</option> });
    view! {
        <div class="statistics" data-ready=move || shown.games.read().is_some().then_some("")>
            {shown.mark()}
            {shown.notices()}
            <div class="cards">{statistics}</div>
            <div class="row">
                <h2>{Message::ResultsOverTime.words()}</h2>
                <select aria-label=Message::Show.words() on:change=choose>{options.collect_view()}</select>
            </div>
            {move || chart::chart(&chosen.read())}
            <h2>{Message::History.words()}</h2>
            {history(rows).into_any()}
            {keeping(shown).into_any()}
        </div>
    }
}
