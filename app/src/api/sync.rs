//! Where a member's browser sends its changes, and gets those of their other devices.

use leptos::prelude::*;
use leptos::server_fn::codec::IntoReq;
use leptos::server_fn::request::browser::BrowserRequest;
use protocol::sync::{Reply, Request};

use super::error::ApiError;
use super::keepalive::{self, KeepaliveJson};
#[cfg(feature = "ssr")]
use crate::site::{SignedIn, extract, now};

#[server(prefix = "/api/v1", endpoint = "sync", input = KeepaliveJson, input_derive = (Clone,))]
pub async fn sync_games(request: Request) -> Result<Reply, ApiError> {
    let SignedIn { visitor, member } = extract()?;
    Ok(backend::sync::sync(visitor.db(), &member, request, visitor.client().address, now()).await?)
}

impl IntoReq<KeepaliveJson, BrowserRequest, ApiError> for SyncGames {
    fn into_req(self, path: &str, accepts: &str) -> Result<BrowserRequest, ApiError> {
        keepalive::request(path, accepts, &self.request)
    }
}

/// The server parses it off its async threads.
impl<R> leptos::server_fn::codec::FromReq<KeepaliveJson, R, ApiError> for SyncGames
where
    R: leptos::server_fn::request::Req<ApiError> + Send + 'static,
{
    async fn from_req(request: R) -> Result<Self, ApiError> {
        let json = request.try_into_bytes().await?;
        #[cfg(feature = "ssr")]
        return Ok(Self { request: backend::sync::read_request(json).await? });
        #[cfg(not(feature = "ssr"))]
        unreachable!("only the server reads a request, such as this of {} bytes", json.len())
    }
}
