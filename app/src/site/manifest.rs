//! What a device needs to install the site as an app.

use axum::Json;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use serde_json::json;
use words::{Language, tr};

use super::page::FELT_COLOUR;

pub async fn manifest() -> impl IntoResponse {
    let icon = |size: u32, purpose: &str| {
        let (src, sizes) = (format!("icon-{size}.png"), format!("{size}x{size}"));
        json!({"src": src, "sizes": sizes, "type": "image/png", "purpose": purpose})
    };
    let manifest = json!({
        "id": "/",
        "lang": Language::spoken().tag(),
        "name": tr!(SiteSiteName),
        "short_name": tr!(SiteShortName),
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": FELT_COLOUR,
        "theme_color": FELT_COLOUR,
        "icons": [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
    });
    ([(CONTENT_TYPE, "application/manifest+json")], Json(manifest))
}
