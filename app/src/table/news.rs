//! What the table tells a returning player of their challenges and invitations.

use axum::response::{IntoResponse, Redirect, Response};
use backend::challenges::{self, News};
use backend::{Result, matches};
use words::{Message, message};

use crate::site::ranking::name_or_guest;
use crate::site::{Visitor, now};

pub async fn latest(visitor: &Visitor) -> Result<Option<Message>> {
    visitor.claim_challenges().await?;
    let Some(who) = visitor.challenger() else { return Ok(None) };
    Ok(match (challenges::news(visitor.db(), &who, now()).await?, &visitor.member) {
        (Some((_, News::Entry(player))), _) => Some(message!(ChallengeNewEntry, name = name_or_guest(player.name))),
        (Some((_, News::Rematch(player))), _) => Some(message!(ChallengeNewRematch, name = name_or_guest(player.name))),
        (None, Some(member)) => matches::invitations(visitor.db(), member, now())
            .await?
            .into_iter()
            .next()
            .map(|each| message!(ChallengeNewMatch, name = each.name)),
        (None, None) => None,
    })
}

/// Leads to what [`latest`] told of, or to the list of both kinds if that has been seen since.
pub async fn page(visitor: Visitor) -> Response {
    let work = async {
        let unread = match visitor.challenger() {
            Some(who) => challenges::news(visitor.db(), &who, now()).await?,
            None => None,
        };
        let address = match unread {
            Some((id, _)) => id.results_link(),
            None if latest(&visitor).await?.is_some() => "/compete".to_owned(),
            None => "/daily".to_owned(),
        };
        Ok(Redirect::to(&address).into_response())
    };
    visitor.answer(work).await
}
