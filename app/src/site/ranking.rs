//! Leaderboards, ladders and standings.

use backend::{Headway, Ranking};
use leptos::prelude::*;
use words::Words;
use words::site::Message;

use super::text::{Mark, marked};
use crate::art;

const IN_SIGHT: usize = 10;

pub struct Entry {
    pub place: Option<u32>,
    pub name: AnyView,
    pub is_viewer: bool,
    pub cells: Vec<AnyView>,
}

/// What a player typed as their name stays text, and can't turn the words around it.
pub fn player(name: Option<String>) -> AnyView {
    view! { <bdi>{name.unwrap_or_else(|| Message::FormerMember.words())}</bdi> }.into_any()
}

pub fn cell(figure: impl ToString) -> AnyView {
    figure.to_string().into_any()
}

/// A loss shows what it is ranked by.
pub fn result(words: String, headway: Option<Headway>) -> AnyView {
    let how_far = headway.map(|Headway { sequences, face_down }| Message::Headway { sequences, face_down }.words());
    view! { {words} {how_far.map(|how_far| view! { <small class="headway">{how_far}</small> })} }.into_any()
}

/// It carries its column's heading, for a screen so narrow that the columns are stacked.
pub fn labelled(heading: &impl Words, cell: AnyView) -> AnyView {
    view! { <td data-heading=heading.words()>{cell}</td> }.into_any()
}

/// The first rows, the viewer's own after them if it is further down, and then the rest folded away.
pub fn table<T>(
    ranking: Ranking<T>,
    headings: &[impl Words],
    if_empty: impl Words,
    entry: impl Fn(T) -> Entry,
) -> AnyView {
    let mut entries: Vec<_> = ranking.top.into_iter().map(&entry).collect();
    if !entries.iter().any(|entry| entry.is_viewer) {
        entries.extend(ranking.own.map(entry));
    }
    if entries.is_empty() {
        return art::nothing_yet(if_empty.words());
    }
    let (own, rest): (Vec<_>, Vec<_>) =
        entries.split_off(IN_SIGHT.min(entries.len())).into_iter().partition(|entry| entry.is_viewer);
    entries.extend(own);
    let more = (!rest.is_empty()).then(|| {
        view! { <details><summary>{Message::MoreRows(rest.len()).words()}</summary> {rows(rest, headings)}</details> }
    });
    (rows(entries, headings), more).into_any()
}

fn rows(entries: Vec<Entry>, headings: &[impl Words]) -> AnyView {
    let row = |Entry { place, name, is_viewer, cells }| {
        let name = if is_viewer { marked(Message::Viewer, [Mark::view(name)]) } else { name };
        view! {
            <tr class=is_viewer.then_some("own")>
                <td class="place"><span class="medal" data-place=place>{place.map_or(Message::NoPlace.words(), |place| place.to_string())}</span></td>
                <th scope="row">{name}</th>
                {cells.into_iter().zip(headings).map(|(cell, heading)| labelled(heading, cell)).collect_view()}
            </tr>
        }
    };
    let headings =
        [Message::Place.words(), Message::Player.words()].into_iter().chain(headings.iter().map(Words::words));
    let headings = headings.map(|heading| view! { <th scope="col">{heading}</th> });
    view! {
        <table class="ranking">
            <thead><tr>{headings.collect_view()}</tr></thead>
            <tbody>{entries.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}
