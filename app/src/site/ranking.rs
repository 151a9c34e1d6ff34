//! Leaderboards, ladders and standings.

use backend::{Headway, Ranking};
use leptos::prelude::*;
use words::{NO_FIGURE, Words, message, tr};

use super::rendered::Rendered;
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
    view! { <bdi>{name.unwrap_or_else(|| tr!(SiteFormerMember))}</bdi> }.rendered()
}

pub fn name_or_guest(name: Option<String>) -> String {
    name.unwrap_or_else(|| tr!(ChallengeAGuest))
}

pub fn cell(figure: impl ToString) -> AnyView {
    figure.to_string().rendered()
}

/// A loss shows what it is ranked by.
pub fn result(words: String, headway: Option<Headway>) -> AnyView {
    let how_far = headway.map(|Headway { sequences, face_down }| match sequences {
        0 => tr!(SiteFaceDown, face_down),
        _ => tr!(SiteHeadway, sequences, face_down),
    });
    view! { {words} {how_far.map(|how_far| view! { <small class="headway">{how_far}</small> })} }.rendered()
}

/// It carries its column's heading, for a screen so narrow that the columns are stacked.
pub fn labelled(heading: &impl Words, cell: AnyView) -> AnyView {
    view! { <td data-heading=heading.words()>{cell}</td> }.rendered()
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
        view! { <details><summary>{tr!(SiteMoreRows, rows = rest.len())}</summary> {rows(rest, headings)}</details> }
    });
    (rows(entries, headings), more).rendered()
}

fn rows(entries: Vec<Entry>, headings: &[impl Words]) -> AnyView {
    let row = |Entry { place, name, is_viewer, cells }| {
        let name = if is_viewer { marked(message!(SiteViewer), [Mark::view(name)]) } else { name };
        view! {
            <tr class=is_viewer.then_some("own")>
                <td class="place"><span class="medal" data-place=place>{place.map_or(NO_FIGURE.to_owned(), |place| place.to_string())}</span></td>
                <th scope="row">{name}</th>
                {cells.into_iter().zip(headings).map(|(cell, heading)| labelled(heading, cell)).collect_view()}
            </tr>
        }
    };
    let headings = [tr!(SitePlace), tr!(SitePlayer)].into_iter().chain(headings.iter().map(Words::words));
    let headings = headings.map(|heading| view! { <th scope="col">{heading}</th> });
    view! {
        <table class="ranking">
            <thead><tr>{headings.collect_view()}</tr></thead>
            <tbody>{entries.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .rendered()
}
