//! What every server-rendered page and server function stands on.

pub mod api;
mod error;
pub mod form;
mod offline;
mod page;
pub mod ranking;
mod signed_in;
mod visitor;
mod way_back;

use std::time::{SystemTime, UNIX_EPOCH};

use axum::routing::get;
use axum::{Router, middleware};
use backend::Database;
pub use error::PageError;
pub use page::Page;
pub use signed_in::SignedIn;
pub use visitor::Visitor;

use crate::{account, compete, daily, rules, stats, table};

#[derive(Clone)]
pub struct Site {
    pub db: Database,
    /// Where this release's files are served, such as `/assets/0123abcd`.
    pub assets: &'static str,
    /// Whether a proxy's `X-Forwarded-For` and `X-Forwarded-Proto` are to be believed.
    pub is_behind_proxy: bool,
}

/// Every page and server function. It must be served with `ConnectInfo<SocketAddr>`.
pub fn routes(site: Site) -> Router {
    Router::new()
        .route("/", get(table::page::game))
        .route("/rules", get(rules::page))
        .route("/stats", get(stats::page))
        .merge(offline::routes(site.assets))
        .merge(account::routes())
        .merge(daily::routes())
        .merge(compete::routes())
        .merge(api::routes())
        .fallback(|visitor: Visitor| async move { PageError::not_found(&visitor) })
        .layer(middleware::from_fn_with_state(site, visitor::identify))
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}

/// A moment as the server writes it, since it doesn't know the reader's time zone.
pub fn utc(ms: u64) -> String {
    let moment = jiff::Timestamp::from_millisecond(ms.cast_signed()).unwrap_or_default();
    moment.strftime("%-d %b %Y, %H:%M UTC").to_string()
}
