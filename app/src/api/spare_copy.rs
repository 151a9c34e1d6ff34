use leptos::prelude::*;
use leptos::server_fn::codec::Json;
use protocol::spare_copy::{Reply, Request};

use super::error::ApiError;

#[server(prefix = "/api/v1", endpoint = "spare-copy", input = Json)]
pub async fn keep_spare_copy(request: Request) -> Result<Reply, ApiError> {
    use backend::{Error, spare_copy};

    use crate::site::{Visitor, extract, now};

    let visitor: Visitor = extract()?;
    if visitor.member.is_some() {
        return Err(Error::OtherAccount.into());
    }
    match request {
        Request::Delete => visitor.decline_spare_copy(true),
        Request::List { is_chosen: true } => visitor.decline_spare_copy(false),
        _ => {}
    }
    let (db, address) = (visitor.db(), visitor.client().address);
    Ok(match (request, visitor.guest_token()) {
        (Request::Delete, Some(guest)) => spare_copy::delete(db, &guest).await.map(|()| Reply::default())?,
        _ if visitor.has_declined_spare_copy() => Reply { is_declined: true, ..Reply::default() },
        (Request::Put(items), _) => spare_copy::put(db, &visitor.keep_guest_token()?, items, address, now()).await?,
        (_, None) => Reply::default(),
        (request, Some(_)) => {
            spare_copy::read(db, &visitor.keep_guest_token()?, matches!(request, Request::Read), now()).await?
        }
    })
}
