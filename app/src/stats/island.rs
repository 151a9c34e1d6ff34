use engine::{Category, Summary};
use leptos::prelude::*;
use protocol::referee::Finished;
use words::{Words, tr};

use super::figures::figures;
use super::history::history;
use super::improvement::improvement;
use super::keeping::keeping;
use super::{fresh_start, refereed, scores, win_rate};
use crate::markup::redrawn;
use crate::sync_mark::SyncMark;
use crate::{art, records};

/// `refereed` are the member's finished refereed games, which only the server has.
#[island(lazy)]
pub fn PlayerStatistics(refereed: Vec<Finished>) -> impl IntoView {
    let shown = records::watch_and_review();
    let filter = RwSignal::new(None::<Category>);
    let has_refereed = !refereed.is_empty();
    let is_empty = move || !has_refereed && shown.games.read().as_ref().is_none_or(Vec::is_empty);
    view! {
        <div class="statistics" data-ready=move || shown.games.read().is_some().then_some("")>
            {shown.notices()}
            <div class="row">{fresh_start::period(shown).into_any()} <SyncMark status=shown.save_status /></div>
            {figures(shown, has_refereed).into_any()}
            {refereed::figures(shown, refereed.clone()).into_any()}
            {improvement(shown).into_any()}
            {fresh_start::controls(shown).into_any()}
            <div hidden=is_empty>
                <div class="row heading">
                    <h2>{tr!(StatsResultsOverTime)}</h2>
                    {choice(filter)}
                </div>
                {redrawn(move || shown.with_counted(filter.get(), charts))}
                <h2>{tr!(StatsHistory)}</h2>
                {history(shown, refereed, filter).into_any()}
            </div>
            {keeping(shown).into_any()}
        </div>
    }
}

fn choice(filter: RwSignal<Option<Category>>) -> AnyView {
    let choose =
        move |event| filter.set(event_target_value(&event).parse().ok().and_then(|index| Category::all().nth(index)));
    let names = [tr!(StatsAllGames)].into_iter().chain(Category::all().map(|category| category.words()));
    let options =
        (-1..).zip(names).map(|(index, name): (i32, _)| view! { <option value=index.to_string()>{name}</option> });
    view! { <select aria-label=tr!(StatsShow) on:change=choose>{options.collect_view()}</select> }.into_any()
}

fn charts(games: &[Summary]) -> AnyView {
    match win_rate::chart(games).zip(scores::chart(games)) {
        Some(charts) => view! { <div class="cards wide">{charts}</div> }.into_any(),
        None => view! { <div class="sheet">{art::nothing_yet(tr!(StatsNothingToChart))}</div> }.into_any(),
    }
}
