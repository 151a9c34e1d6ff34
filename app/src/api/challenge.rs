#[cfg(feature = "ssr")]
use backend::challenges::{self, Challenger, Sender};
use leptos::prelude::*;
use leptos::server_fn::codec::Json;
use protocol::challenge::Id;
use serde_json::value::RawValue;

use super::error::ApiError;
#[cfg(feature = "ssr")]
use crate::site::{Visitor, extract, now};

#[server(prefix = "/api/v1", endpoint = "challenges/create", input = Json)]
pub async fn create_challenge(
    game: Box<RawValue>,
    name: Option<String>,
    is_retry: Option<bool>,
    owner: Option<String>,
) -> Result<Id, ApiError> {
    let visitor: Visitor = extract()?;
    let (who, address) = (sender(&visitor, owner)?, visitor.client().address);
    let sender = Sender { name: name.as_deref(), is_retry: is_retry == Some(true) };
    Ok(challenges::create(visitor.db(), &who, sender, game, address, now()).await?)
}

#[server(prefix = "/api/v1", endpoint = "challenges/enter", input = Json)]
pub async fn enter_challenge(challenge: Id, game: Box<RawValue>, owner: Option<String>) -> Result<Id, ApiError> {
    let visitor: Visitor = extract()?;
    let (who, address) = (sender(&visitor, owner)?, visitor.client().address);
    challenges::enter(visitor.db(), &who, &challenge, game, address, now()).await?;
    Ok(challenge)
}

/// A page that was left open mustn't send its owner's game in the name of whoever is at the browser now.
#[cfg(feature = "ssr")]
fn sender(visitor: &Visitor, owner: Option<String>) -> backend::Result<Challenger> {
    use backend::{Error, Member};
    use client::io::storage::GUEST;

    match visitor.member.as_ref().map_or(GUEST, Member::id) {
        present if owner.is_none_or(|owner| owner == present) => visitor.enrol(),
        GUEST => Err(Error::SignedOut),
        _ => Err(Error::OtherAccount),
    }
}
