use client::Response;
use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, RequestInit};

use super::browser;

const TIMEOUT_MS: u32 = 20_000;
/// Browsers refuse a larger request that is to outlive its page.
const KEEPALIVE_BYTES: usize = 60_000;

/// Nothing if the server can't be reached.
pub async fn post(path: &str, json: &str) -> Option<Response> {
    let request: RequestInit = browser::options(r#"{"method":"POST","headers":{"Content-Type":"application/json"}}"#);
    request.set_body(&json.into());
    request.set_signal(Some(&AbortSignal::timeout_with_u32(TIMEOUT_MS)));
    js_sys::Reflect::set(&request, &"keepalive".into(), &(json.len() < KEEPALIVE_BYTES).into()).ok()?;
    let response: web_sys::Response =
        JsFuture::from(window().fetch_with_str_and_init(path, &request)).await.ok()?.into();
    Some(Response { status: response.status(), body: JsFuture::from(response.text().ok()?).await.ok()?.as_string()? })
}
