use engine::{Category, Summary};
use leptos::prelude::*;
use protocol::referee::Settled;
use words::Words;
use words::stats::Message;

use super::figures::figures;
use super::history::history;
use super::keeping::keeping;
use super::{fresh_start, scores, win_rate};
use crate::markup::redrawn;
use crate::{art, records};

/// `refereed` are the member's settled games, which only the server has.
#[island]
pub fn PlayerStatistics(refereed: Vec<Settled>) -> impl IntoView {
    let shown = records::watch();
    let filter = RwSignal::new(None::<Category>);
    let has_refereed = !refereed.is_empty();
    let is_empty = move || !has_refereed && shown.games.read().as_ref().is_none_or(Vec::is_empty);
    view! {
        <div class="statistics" data-ready=move || shown.games.read().is_some().then_some("")>
            {shown.notices()}
            <div class="row">{fresh_start::period(shown).into_any()} {shown.mark()}</div>
            {figures(shown).into_any()}
            {fresh_start::controls(shown).into_any()}
            <div hidden=is_empty>
                <div class="row heading">
                    <h2>{Message::ResultsOverTime.words()}</h2>
                    {choice(filter)}
                </div>
                {redrawn(move || shown.with_counted(filter.get(), charts))}
                <h2>{Message::History.words()}</h2>
                {history(shown, refereed, filter).into_any()}
            </div>
            {keeping(shown).into_any()}
        </div>
    }
}

fn choice(filter: RwSignal<Option<Category>>) -> AnyView {
    let choose =
        move |event| filter.set(event_target_value(&event).parse().ok().and_then(|index| Category::all().nth(index)));
    let names = [Message::AllGames.words()].into_iter().chain(Category::all().map(|category| category.words()));
    let options =
        (-1..).zip(names).map(|(index, name): (i32, _)| view! { <option value=index.to_string()>{name}</option> });
    view! { <select aria-label=Message::Show.words() on:change=choose>{options.collect_view()}</select> }.into_any()
}

fn charts(games: &[Summary]) -> AnyView {
    match win_rate::chart(games).zip(scores::chart(games)) {
        Some(charts) => view! { <div class="cards wide">{charts}</div> }.into_any(),
        None => view! { <div class="sheet">{art::nothing_yet(Message::NothingToChart.words())}</div> }.into_any(),
    }
}
