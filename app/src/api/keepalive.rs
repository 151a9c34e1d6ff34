//! JSON that is still sent if its tab closes.

use leptos::server_fn::ContentType;
use leptos::server_fn::codec::{Encoding, Json};
use leptos::server_fn::request::ClientReq;
use leptos::server_fn::request::browser::BrowserRequest;
use serde::Serialize;

use super::error::ApiError;
use crate::shell::browser;

/// How long the browser waits for any server function.
pub const REQUEST_MS: u32 = 20_000;
/// Browsers refuse a larger request that is to outlive its page.
const KEEPALIVE_BYTES: usize = 60_000;

pub struct KeepaliveJson;

impl ContentType for KeepaliveJson {
    const CONTENT_TYPE: &str = Json::CONTENT_TYPE;
}

impl Encoding for KeepaliveJson {
    const METHOD: http::Method = Json::METHOD;
}

pub fn request(path: &str, accepts: &str, body: &impl Serialize) -> Result<BrowserRequest, ApiError> {
    let body = serde_json::to_string(body).expect("every key is text");
    let options = serde_json::json!({
        "method": "POST",
        "headers": {"content-type": KeepaliveJson::CONTENT_TYPE, "accept": accepts},
        "keepalive": body.len() < KEEPALIVE_BYTES,
    });
    let options: web_sys::RequestInit = browser::options(&options.to_string());
    options.set_signal(Some(&web_sys::AbortSignal::timeout_with_u32(REQUEST_MS)));
    options.set_body(&body.into());
    let mut request = <BrowserRequest as ClientReq<ApiError>>::try_new_post(path, "", "", String::new())?;
    *request = web_sys::Request::new_with_str_and_init(path, &options).expect("it is well formed").into();
    Ok(request)
}
