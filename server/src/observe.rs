//! Logs and metrics. Both name a request by its route alone, so neither can hold a secret or a player's text.

use std::io::{self, IsTerminal};
use std::time::Instant;

use axum::Router;
use axum::extract::{MatchedPath, Request, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::middleware::Next;
use axum::response::Response;
use axum::routing::get;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Registry, Unit};
use tracing_subscriber::EnvFilter;

/// Text for a terminal, and a JSON object a line for anything else.
pub fn start_logging(filter: &str) -> anyhow::Result<()> {
    let logs = tracing_subscriber::fmt().with_env_filter(EnvFilter::try_new(filter)?).with_writer(io::stderr);
    if io::stderr().is_terminal() {
        logs.init()
    } else {
        logs.json().flatten_event(true).init()
    }
    Ok(())
}

#[derive(Clone)]
pub struct Metrics {
    requests: Family<[(&'static str, String); 2], Histogram>,
}

impl Metrics {
    pub fn new() -> Self {
        Self { requests: Family::new_with_constructor(|| Histogram::new(exponential_buckets(0.001, 2.0, 14))) }
    }

    /// `/metrics`, for a listener of its own.
    pub fn routes(&self) -> Router {
        let metrics = self.clone();
        let media_type = [(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")];
        Router::new().route("/metrics", get(|| async move { (media_type, metrics.text()) }))
    }

    fn text(self) -> String {
        let (mut registry, mut text) = (Registry::default(), String::new());
        registry.register_with_unit("spider_request_duration", "Time to answer", Unit::Seconds, self.requests);
        prometheus_client::encoding::text::encode(&mut text, &registry).expect("a String takes any text");
        text
    }
}

pub async fn request(State(metrics): State<Metrics>, request: Request, next: Next) -> Response {
    let route = request.extensions().get::<MatchedPath>().map_or("unknown", MatchedPath::as_str).to_owned();
    let (method, began) = (request.method().clone(), Instant::now());
    let response = next.run(request).await;
    let (status, elapsed) = (response.status(), began.elapsed());
    let micros = elapsed.as_micros() as u64;
    // Refusals come in floods, when there is least time to log them. The metrics count them.
    if status.is_server_error() && status != StatusCode::SERVICE_UNAVAILABLE {
        tracing::error!(%method, route, status = status.as_u16(), micros, "request failed");
    } else {
        tracing::debug!(%method, route, status = status.as_u16(), micros, "request");
    }
    let labels = [("route", route), ("status", status.as_str().to_owned())];
    metrics.requests.get_or_create(&labels).observe(elapsed.as_secs_f64());
    response
}
