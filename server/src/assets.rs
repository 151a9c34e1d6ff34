//! The files that the build script embedded.

use axum::Router;
use axum::http::header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;

struct Asset {
    name: &'static str,
    /// Smallest first, and `identity` last.
    encodings: &'static [(&'static str, &'static [u8])],
}

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

const SERVICE_WORKER: &str = "offline.js";
const LINK_PREVIEW: &str = "preview.jpg";
const FOR_GOOD: &str = "public, max-age=31536000, immutable";

pub fn routes() -> Router {
    let add = |routes: Router, asset: &'static Asset| {
        routes.route(&format!("{PREFIX}/{}", asset.name), get(move |headers| async move { asset.serve(&headers) }))
    };
    ASSETS
        .iter()
        .fold(Router::new(), add)
        .route("/assets/{*rest}", get(StatusCode::NOT_FOUND))
        .route("/sw.js", get(service_worker))
}

/// It names the release's files, so it changes with each release, which is what makes browsers install it again.
async fn service_worker() -> impl IntoResponse {
    let (script, files): (Vec<_>, Vec<_>) = ASSETS.iter().partition(|asset| asset.name == SERVICE_WORKER);
    let files: Vec<_> = files.iter().map(|asset| asset.name).filter(|name| *name != LINK_PREVIEW).collect();
    let release = format!("const RELEASE = {};\n", serde_json::json!({ "prefix": PREFIX, "files": files }));
    let (_, code) = script[0].encodings.last().expect("identity is there");
    ([(CONTENT_TYPE, script[0].media_type()), (CACHE_CONTROL, "no-cache")], [release.as_bytes(), code].concat())
}

impl Asset {
    fn serve(&self, request: &HeaderMap) -> Response {
        let accepted = request.get(ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
        let is_accepted = |encoding: &str| encoding == "identity" || accepts(accepted, encoding);
        let &(encoding, bytes) =
            self.encodings.iter().find(|(encoding, _)| is_accepted(encoding)).expect("identity is there");
        let headers = [(CONTENT_TYPE, self.media_type()), (CACHE_CONTROL, FOR_GOOD), (VARY, "accept-encoding")];
        let mut response = (headers, bytes).into_response();
        if encoding != "identity" {
            response.headers_mut().insert(CONTENT_ENCODING, HeaderValue::from_static(encoding));
        }
        response
    }

    fn media_type(&self) -> &'static str {
        match self.name.rsplit('.').next() {
            Some("css") => "text/css; charset=utf-8",
            Some("jpg") => "image/jpeg",
            Some("js") => "text/javascript; charset=utf-8",
            Some("png") => "image/png",
            Some("svg") => "image/svg+xml",
            Some("wasm") => "application/wasm",
            _ => "application/octet-stream",
        }
    }
}

fn accepts(accept_encoding: &str, encoding: &str) -> bool {
    accept_encoding.split(',').any(|entry| {
        let (name, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
        name.trim() == encoding && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}
