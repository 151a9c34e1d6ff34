//! The files that the build script embedded.

use std::path::Path;
use std::{fs, io};

use axum::Router;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::middleware::{Next, from_fn};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use memory_serve::{CacheControl, MemoryServe};

pub const PREFIX: &str = env!("SPIDER_ASSETS");
const SERVICE_WORKER: &str = include_str!(concat!(env!("OUT_DIR"), "/sw.js"));

pub fn routes() -> Router {
    let files = MemoryServe::new(include!(concat!(env!("OUT_DIR"), "/assets.rs")))
        .index_file(None)
        .cache_control(CacheControl::Custom("public, max-age=31536000, immutable"));
    let files = Router::new().nest(PREFIX, files.into_router()).route("/assets/{*rest}", get(StatusCode::NOT_FOUND));
    if cfg!(feature = "dev") {
        return files.layer(from_fn(styles_from_disk));
    }
    files.route("/sw.js", get(([(CONTENT_TYPE, "text/javascript"), (CACHE_CONTROL, "no-cache")], SERVICE_WORKER)))
}

/// With `make dev`, a change to a style sheet needs no build.
async fn styles_from_disk(request: Request, next: Next) -> Response {
    let folder = match request.uri().path().strip_prefix(PREFIX) {
        Some("/style.css") => "style",
        Some("/pages.css") => "style/pages",
        _ => return next.run(request).await,
    };
    let sheets = joined(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder));
    ([(CONTENT_TYPE, "text/css"), (CACHE_CONTROL, "no-store")], sheets.map_err(|error| error.to_string()))
        .into_response()
}

fn joined(folder: &Path) -> io::Result<String> {
    let mut files = folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    files.sort();
    files.iter().filter(|path| path.is_file()).map(fs::read_to_string).collect()
}
