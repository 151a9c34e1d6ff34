use leptos::prelude::*;
use leptos::server_fn::codec::{FromReq, IntoReq, Json};
use leptos::server_fn::request::Req;
use leptos::server_fn::request::browser::BrowserRequest;
use protocol::spare_copy::{Reply, Request};

use super::error::ApiError;
use super::keepalive::{self, KeepaliveJson};

#[server(prefix = "/api/v1", endpoint = "spare-copy", input = KeepaliveJson, input_derive = (Clone, serde::Serialize, serde::Deserialize))]
pub async fn keep_spare_copy(request: Request) -> Result<Reply, ApiError> {
    use backend::{Error, spare_copy};

    use crate::site::{Visitor, extract, now};

    let visitor: Visitor = extract()?;
    if visitor.member.is_some() {
        // They may have been this browser's guest.
        return Ok(match (&request, visitor.guest_token()) {
            (Request::Put(_) | Request::Delete, _) => return Err(Error::OtherAccount.into()),
            (_, Some(guest)) => spare_copy::list(visitor.db(), &guest, matches!(request, Request::Read)).await?,
            (_, None) => Reply::default(),
        });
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

impl IntoReq<KeepaliveJson, BrowserRequest, ApiError> for KeepSpareCopy {
    fn into_req(self, path: &str, accepts: &str) -> Result<BrowserRequest, ApiError> {
        keepalive::request(path, accepts, &self)
    }
}

impl<R: Req<ApiError> + Send + 'static> FromReq<KeepaliveJson, R, ApiError> for KeepSpareCopy {
    async fn from_req(request: R) -> Result<Self, ApiError> {
        <Self as FromReq<Json, R, ApiError>>::from_req(request).await
    }
}
