//! `/news`: all that has happened to a player among other people, in one list.

use axum::response::Response;
use backend::Result;
use backend::challenges::{News, Told};
use backend::news::{self, Decided, List, Outcome};
use leptos::prelude::*;
use protocol::news::Mark;
use words::{Message, Words, message, tr};

use crate::art;
use crate::compete::{game_link, match_link, outcome_in_words, tournament_link, waiting_row};
use crate::site::ranking::name_or_guest;
use crate::site::{Page, Rendered, Visitor, destination, now, time};

impl Visitor {
    /// Nothing for a guest who has had nothing to do with challenges.
    pub async fn news_mark(&self) -> Result<Option<Mark>> {
        self.claim_challenges().await?;
        let Some(who) = self.challenger() else { return Ok(None) };
        news::mark(self.db(), &who, self.member.as_ref(), now()).await.map(Some)
    }
}

pub async fn page(visitor: Visitor) -> Response {
    let work = async {
        visitor.claim_challenges().await?;
        let list = match visitor.challenger() {
            Some(who) => news::read(visitor.db(), &who, visitor.member.as_ref(), now()).await?,
            None => List::default(),
        };
        Ok(Page::new(&visitor, &tr!(NewsNews))
            .hand("JS QH")
            .document(|| view! { <div class="sheet news">{rows(list)}</div> }))
    };
    visitor.answer(work).await
}

/// What waits for the player comes first, and then what they haven't read.
fn rows(list: List) -> AnyView {
    if list == List::default() {
        return art::nothing_yet(tr!(NewsNothing));
    }
    let clock = list
        .running
        .map(|game| view! { <p><a class="button" href=game_link(&game)>{tr!(CompeteClockIsRunning)}</a></p> });
    let mut told: Vec<_> =
        list.contests.into_iter().map(contest).chain(list.challenges.into_iter().map(challenge)).collect();
    told.sort_by_key(|(is_unread, _)| !is_unread);
    view! {
        {clock}
        <ul class="plain">{list.invitations.into_iter().map(waiting_row).collect_view()}</ul>
        <ul class="plain destinations">{told.into_iter().map(|(_, row)| row).collect_view()}</ul>
    }
    .rendered()
}

fn contest(Decided { id, at, is_unread, outcome, .. }: Decided) -> (bool, AnyView) {
    let (icon, address, details) = match &outcome {
        Outcome::Match { .. } | Outcome::Void => ("pair", match_link(&id), time(at)),
        Outcome::Placed { tournament, .. } | Outcome::Refunded { tournament, .. } => {
            ("cup", tournament_link(&id), view! { <bdi>{tournament.clone()}</bdi> " · " {time(at)} }.rendered())
        }
    };
    row(icon, address, outcome_in_words(&outcome), details, is_unread)
}

fn challenge(Told { id, news, is_unread }: Told) -> (bool, AnyView) {
    let words = match news {
        News::Entry(player) => message!(ChallengeNewEntry, name = name_or_guest(player.name)),
        News::Rematch(player) => message!(ChallengeNewRematch, name = name_or_guest(player.name)),
    };
    row("pair", id.results_link(), words, id.variant().words().rendered(), is_unread)
}

fn row(icon: &str, address: String, words: Message, details: AnyView, is_unread: bool) -> (bool, AnyView) {
    let mark = is_unread.then(|| view! { <b class="unread">{tr!(NewsUnread)}</b> " " });
    (is_unread, destination(icon, view! { <a href=address>{words.words()}</a> }, (mark, details)))
}
