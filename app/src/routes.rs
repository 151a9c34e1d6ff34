//! Every address that the site answers. Only this module knows all the pages.

use axum::Router;
use axum::http::{Method, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;

use crate::site::{self, PageError, Site, Visitor};
use crate::{account, challenge, compete, daily, news, rules, solve, stats, table};

/// Every page and server function. It must be served with `ConnectInfo<SocketAddr>`.
pub fn routes(site: Site) -> Router {
    let routes = Router::new()
        .route("/", get(table::page::game))
        .route("/daily", get(daily::page::page))
        .route("/learn", get(table::page::learn))
        .route("/news", get(news::page))
        .route("/puzzles", get(table::page::puzzles))
        .route("/rules", get(rules::page))
        .route("/solve", get(solve::page))
        .route("/stats", get(stats::page))
        .route(&format!("{}/app.webmanifest", site.assets), get(site::manifest))
        .merge(shells(site.assets))
        .merge(account::routes())
        .merge(challenge::routes())
        .merge(compete::routes())
        .merge(site::server_functions::routes())
        .fallback(unknown);
    site::guard(routes, site)
}

/// A chat or a hand may put a slash on the end of a link.
async fn unknown(visitor: Visitor, method: Method, address: Uri) -> Response {
    // A browser takes a path that begins with two slashes, of either kind, for another site's.
    let trimmed = address
        .path()
        .strip_suffix('/')
        .filter(|path| path.chars().nth(1).is_some_and(|second| second.is_ascii_alphabetic()));
    match trimmed.filter(|_| method == Method::GET) {
        Some(path) => Redirect::permanent(&address.query().map_or(path.to_owned(), |query| format!("{path}?{query}")))
            .into_response(),
        None => PageError::not_found(&visitor).into_response(),
    }
}

/// The pages that `js/offline.js` keeps for use without a network. They lie under this release's assets, so a
/// service worker can never cache one from another release.
fn shells(assets: &str) -> Router {
    Router::new()
        .route(&format!("{assets}/table.html"), get(table::page::game))
        .route(&format!("{assets}/daily.html"), get(daily::page::shell))
        .route(&format!("{assets}/challenge.html"), get(challenge::new_page))
        .route(&format!("{assets}/learn.html"), get(table::page::learn))
        .route(&format!("{assets}/puzzles.html"), get(table::page::puzzles))
        .route(&format!("{assets}/solve.html"), get(solve::page))
        .route(&format!("{assets}/stats.html"), get(stats::page))
        .route(&format!("{assets}/rules.html"), get(rules::page))
        .route(&format!("{assets}/offline.html"), get(site::offline::page))
}
