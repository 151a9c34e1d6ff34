//! Where a member's browser sends its changes, and gets those of their other devices.

use leptos::prelude::*;
use leptos::server_fn::codec::{Encoding, IntoReq, Json};
use leptos::server_fn::request::ClientReq;
use leptos::server_fn::request::browser::BrowserRequest;
use leptos::server_fn::{ContentType, ServerFn};
use protocol::sync::{Reply, Request};

use super::error::ApiError;
use crate::shell::browser;
#[cfg(feature = "ssr")]
use crate::site::{SignedIn, extract, now};

/// How long the browser waits for any server function.
pub const REQUEST_MS: u32 = 20_000;
/// Browsers refuse a larger request that is to outlive its page.
const KEEPALIVE_BYTES: usize = 60_000;

#[server(prefix = "/api/v1", endpoint = "sync", input = SyncJson, input_derive = (Clone,))]
pub async fn sync_games(request: Request) -> Result<Reply, ApiError> {
    let SignedIn { visitor, member } = extract()?;
    Ok(backend::sync::sync(visitor.db(), &member, request, visitor.client().address, now()).await?)
}

/// JSON that is still sent if its tab closes, and that the server parses off its async threads.
pub struct SyncJson;

impl ContentType for SyncJson {
    const CONTENT_TYPE: &str = Json::CONTENT_TYPE;
}

impl Encoding for SyncJson {
    const METHOD: http::Method = Json::METHOD;
}

impl IntoReq<SyncJson, BrowserRequest, ApiError> for SyncGames {
    fn into_req(self, path: &str, accepts: &str) -> Result<BrowserRequest, ApiError> {
        let body = serde_json::to_string(&self.request).expect("every key is text");
        let options = serde_json::json!({
            "method": "POST",
            "headers": {"content-type": SyncJson::CONTENT_TYPE, "accept": accepts},
            "keepalive": body.len() < KEEPALIVE_BYTES,
        });
        let options: web_sys::RequestInit = browser::options(&options.to_string());
        options.set_signal(Some(&web_sys::AbortSignal::timeout_with_u32(REQUEST_MS)));
        options.set_body(&body.into());
        let mut request = <BrowserRequest as ClientReq<ApiError>>::try_new_post(path, "", "", String::new())?;
        *request = web_sys::Request::new_with_str_and_init(Self::PATH, &options).expect("it is well formed").into();
        Ok(request)
    }
}

impl<R> leptos::server_fn::codec::FromReq<SyncJson, R, ApiError> for SyncGames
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
