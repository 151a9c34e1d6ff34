//! What stands between a connection and every page or server function.

use std::net::SocketAddr;
use std::time::Duration;

use axum::body::HttpBody;
use axum::error_handling::HandleErrorLayer;
use axum::extract::{ConnectInfo, DefaultBodyLimit, Request, State};
use axum::http::header::{CACHE_CONTROL, CONNECTION, VARY};
use axum::http::{HeaderValue, Method, StatusCode};
use axum::middleware::{Next, from_fn, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::{BoxError, Router};
use backend::Error;
use tower::ServiceBuilder;
use tower::limit::GlobalConcurrencyLimitLayer;

use super::identify::identify;
use super::server_functions::refuse;
use super::transfer::{WasRead, transfer};
use super::visitor::{Site, Visitor};

/// For a request to arrive and be answered.
const PATIENCE: Duration = Duration::from_secs(20);
/// Past this many requests under way, the next is refused at once.
const MOST_AT_ONCE: usize = 512;
/// These can be drawn for nobody in particular, as `js/offline.js` shows them without a network.
const PAGES_WITH_SHELLS: [&str; 6] = ["/", "/learn", "/puzzles", "/rules", "/solve", "/stats"];

/// A request passes these layers from first to last.
pub fn guard(routes: Router, site: Site) -> Router {
    let busy = HandleErrorLayer::new(|visitor: Visitor, _: BoxError| async move { refuse(&visitor, Error::Busy) });
    let layers = ServiceBuilder::new()
        .layer(from_fn_with_state(site, greet))
        .layer(busy.clone())
        .timeout(PATIENCE)
        .layer(from_fn(identify))
        .layer(from_fn(transfer))
        .layer(DefaultBodyLimit::disable())
        .layer(busy)
        .load_shed()
        .layer(GlobalConcurrencyLimitLayer::new(MOST_AT_ONCE))
        .layer(from_fn(queue_slow_pages));
    routes.layer(layers)
}

/// The pages that list other people's games take turns, and are refused when too many wait.
async fn queue_slow_pages(visitor: Visitor, request: Request, next: Next) -> Response {
    let path = &visitor.path;
    let is_list = ["/daily", "/news"].contains(&&**path) || path.ends_with("/results") || path.starts_with("/compete");
    if request.method() != Method::GET || !is_list || path.starts_with("/compete/game/") {
        return next.run(request).await;
    }
    match visitor.db().turn_for_page().await {
        Ok(_turn) => next.run(request).await,
        Err(error) => refuse(&visitor, error),
    }
}

/// Gives the request its [`Visitor`], and the answer its cookies. Any answer may be personal, so none may be cached.
async fn greet(
    State(site): State<Site>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let visitor = Visitor::new(site, peer.ip(), &request);
    visitor.remember_language_of_address();
    let (head, body) = request.into_parts();
    let has_body = !body.is_end_stream();
    let has_shell = head.method == Method::GET && PAGES_WITH_SHELLS.contains(&&*visitor.path);
    let fallback = has_shell.then(|| (Request::from_parts(head.clone(), ().into()), next.clone()));

    let mut response = answer(&visitor, Request::from_parts(head, body), next).await;
    // The browser holds the player's games, so they can play now and save later.
    if let Some((request, next)) = fallback.filter(|_| response.status() == StatusCode::SERVICE_UNAVAILABLE) {
        response = answer(&visitor.as_nobody(), request, next).await;
    }
    // The rest of the body is in the way of another request.
    if has_body && response.extensions().get::<WasRead>().is_none() {
        response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
    }
    response.headers_mut().entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response.headers_mut().append(VARY, HeaderValue::from_static("accept-language, cookie"));
    (visitor.cookies(), response).into_response()
}

async fn answer(visitor: &Visitor, mut request: Request, next: Next) -> Response {
    request.extensions_mut().insert(visitor.clone());
    visitor.db().unless_away(next.run(request)).await.unwrap_or_else(|error| refuse(visitor, error))
}
