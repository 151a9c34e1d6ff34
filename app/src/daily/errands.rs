//! What else there is to do today: the puzzles, the day's tournament, and challenges.

use backend::{Result, challenges, matches, tournaments};
use leptos::prelude::*;
use words::daily::Message;
use words::{Words, challenge, compete};

use crate::compete::{outline, tournament_link};
use crate::site::ranking::player;
use crate::site::text::{Mark, marked};
use crate::site::{Visitor, destination, now, time};

pub async fn errands(visitor: &Visitor) -> Result<impl FnOnce() -> AnyView + use<>> {
    let (db, now) = (visitor.db(), now());
    let tournament =
        tournaments::lobby(db, visitor.member.as_ref(), now).await?.open.into_iter().find(|each| each.is_daily);
    visitor.claim_challenges().await?;
    let own = match visitor.challenger() {
        Some(who) => challenges::list(db, &who, now).await?,
        None => Vec::new(),
    };
    let invitations = match &visitor.member {
        Some(member) => matches::invitations(db, member, now).await?,
        None => Vec::new(),
    };
    Ok(move || {
        let row = |icon, address: String, words: String, details: AnyView| {
            destination(icon, view! { <a href=address>{words}</a> }, details)
        };
        let mut rows = vec![row(
            "under-way",
            "/puzzles".to_owned(),
            Message::Puzzles.words(),
            view! { <span data-outcome="puzzles">{Message::AboutPuzzles.words()}</span> }.into_any(),
        )];
        rows.extend(tournament.map(|each| row("cup", tournament_link(&each.id), each.name.clone(), outline(&each))));
        let hint = (own.is_empty() && invitations.is_empty())
            .then(|| view! { <p><small>{Message::NoChallenges.words()}</small></p> });
        rows.extend(invitations.into_iter().map(|matches::Waiting { name, suits, is_rated, .. }| {
            let terms = compete::Message::MatchTerms { suits, is_rated }.words();
            row("pair", "/compete".to_owned(), challenge::Message::NewMatch(name).words(), terms.into_any())
        }));
        rows.extend(own.into_iter().map(|challenges::Listed { id, made_at, entries, with, has_news }| {
            let details = challenge::Message::Listed { variant: id.variant(), entries, has_news };
            let name = with.map(|with| player(with.name.or_else(|| Some(challenge::Message::AGuest.words()))));
            let title = match name {
                Some(name) => marked(challenge::Message::With(entries - 2), [Mark::view(name)]),
                None => challenge::Message::Yours.words().into_any(),
            };
            destination(
                "pair",
                view! { <a href=id.results_link()>{title}</a> },
                marked(details, [Mark::view(time(made_at))]),
            )
        }));
        view! {
            <section class="sheet errands">
                <h2>{Message::AlsoToday.words()}</h2>
                <ul class="plain destinations">{rows}</ul>
                {hint}
            </section>
        }
        .into_any()
    })
}
