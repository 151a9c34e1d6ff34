//! The lobby's list of a player's own challenges.

use backend::Result;
use backend::challenges::{self, Listed};
use leptos::prelude::*;
use words::{message, tr};

use crate::site::ranking::player;
use crate::site::text::{Mark, marked};
use crate::site::{Rendered, Visitor, destination, now, time};

pub async fn own(visitor: &Visitor) -> Result<Vec<Listed>> {
    visitor.claim_challenges().await?;
    match visitor.challenger() {
        Some(who) => challenges::list(visitor.db(), &who, now()).await,
        None => Ok(Vec::new()),
    }
}

pub fn row(Listed { id, made_at, entries, with }: Listed) -> AnyView {
    let title = match with.map(|with| player(with.name.or_else(|| Some(tr!(ChallengeAGuest))))) {
        Some(name) if entries == 2 => marked(message!(ChallengeWithOne), [Mark::view(name)]),
        Some(name) => marked(message!(ChallengeWith, others = entries - 2), [Mark::view(name)]),
        None => tr!(ChallengeYours).rendered(),
    };
    let details = marked(message!(ChallengeListed, entries, game = id.variant()), [Mark::view(time(made_at))]);
    destination("pair", view! { <a href=id.results_link()>{title}</a> }, details)
}
