//! What else there is to do today: the puzzles, the day's tournament, and challenges.

use backend::{Result, challenges, matches, tournaments};
use leptos::prelude::*;
use words::{message, tr};

use crate::compete::{match_terms, outline, tournament_link};
use crate::site::ranking::player;
use crate::site::text::{Mark, marked};
use crate::site::{Rendered, Visitor, destination, now, time};

pub async fn also_today(visitor: &Visitor) -> Result<impl FnOnce() -> AnyView + use<>> {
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
            tr!(DailyPuzzles),
            view! { <span data-outcome="puzzles">{tr!(DailyAboutPuzzles)}</span> }.rendered(),
        )];
        rows.extend(tournament.map(|each| row("cup", tournament_link(&each.id), each.name.clone(), outline(&each))));
        let hint = (own.is_empty() && invitations.is_empty())
            .then(|| view! { <p><small>{tr!(DailyNoChallenges)}</small></p> });
        rows.extend(invitations.into_iter().map(|matches::Waiting { name, suits, is_rated, .. }| {
            let terms = match_terms(suits, is_rated);
            row("pair", "/compete".to_owned(), tr!(ChallengeNewMatch, name), terms.rendered())
        }));
        rows.extend(own.into_iter().map(|challenges::Listed { id, made_at, entries, with, has_news }| {
            let game = id.variant();
            let details = if has_news {
                message!(ChallengeListedWithNews, entries, game)
            } else {
                message!(ChallengeListed, entries, game)
            };
            let name = with.map(|with| player(with.name.or_else(|| Some(tr!(ChallengeAGuest)))));
            let title = match name {
                Some(name) if entries == 2 => marked(message!(ChallengeWithOne), [Mark::view(name)]),
                Some(name) => marked(message!(ChallengeWith, others = entries - 2), [Mark::view(name)]),
                None => tr!(ChallengeYours).rendered(),
            };
            destination(
                "pair",
                view! { <a href=id.results_link()>{title}</a> },
                marked(details, [Mark::view(time(made_at))]),
            )
        }));
        view! {
            <section class="sheet also-today">
                <h2>{tr!(DailyAlsoToday)}</h2>
                <ul class="plain destinations">{rows}</ul>
                {hint}
            </section>
        }
        .rendered()
    })
}
