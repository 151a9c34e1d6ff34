use std::io::ErrorKind;
use std::net::IpAddr;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use app::{Proxies, Site};
use axum::http::StatusCode;
use axum::routing::get;
use axum::{Router, middleware};
use backend::Database;
use tokio::net::TcpListener;
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::SizeAbove;
use tower_http::csrf::CsrfLayer;

use crate::observe::{self, Metrics};
use crate::operate::DatabaseOption;
use crate::{assets, connections, headers};

/// A shorter answer, such as a save's, fits one packet as it is.
const WORTH_COMPRESSING_BYTES: u64 = 1_000;
const SHORTEST_INVITATION: usize = 12;
const UPKEEP_INTERVAL: Duration = Duration::from_secs(2);
const UPKEEPS_PER_PRUNE: u64 = 300;

#[derive(clap::Args)]
pub struct Options {
    /// Where to listen
    #[arg(long, env = "SPIDER_ADDR", default_value = "127.0.0.1:3000")]
    addr: String,
    #[command(flatten)]
    database: DatabaseOption,
    /// The IP address of a proxy on another machine. One on this machine is believed without it
    #[arg(long, env = "SPIDER_PROXY", value_delimiter = ',')]
    proxy: Vec<IpAddr>,
    /// Believe a proxy at any address. Set it only if every request comes through yours
    #[arg(long, env = "SPIDER_BEHIND_PROXY", value_parser = clap::builder::BoolishValueParser::new())]
    behind_proxy: bool,
    /// Let only those sign up who have the link /signup?invitation=CODE. Guests still play
    #[arg(long, env = "SPIDER_INVITATION", hide_env_values = true, value_name = "CODE", value_parser = invitation)]
    invitation: Option<String>,
    /// Serve Prometheus metrics at /metrics on this address, which should be private
    #[arg(long, env = "SPIDER_METRICS_ADDR")]
    metrics_addr: Option<String>,
    /// What to log; `info,spider=debug` adds every request
    #[arg(long, env = "SPIDER_LOG", default_value = "info,sqlx=warn,memory_serve=warn")]
    log: String,
}

#[tokio::main]
pub async fn run(options: Options) -> Result<()> {
    observe::start_logging(&options.log).context("--log")?;
    let listener = listen(&options.addr, "--addr").await?;
    let db = Database::open(&options.database.url).await?;
    backend::daily::repair(&db).await.context("the daily entries couldn't be brought up to date")?;
    let metrics = Metrics::new();
    if let Some(address) = &options.metrics_addr {
        let listener = listen(address, "--metrics-addr").await?;
        tracing::info!(address = %listener.local_addr()?, "serving metrics");
        tokio::spawn(axum::serve(listener, metrics.routes()).into_future());
    }
    tokio::spawn(db.clone().tend());
    tokio::spawn(keep_up(db.clone()));

    let named = Proxies::Named(options.proxy.iter().map(IpAddr::to_canonical).collect());
    let proxies = if options.behind_proxy { Proxies::Any } else { named };
    let site = Site {
        db: db.clone(),
        assets: assets::PREFIX,
        proxies: proxies.clone(),
        invitation: options.invitation.map(Into::into),
    };
    let stop = stop_signal()?;
    println!("Spider is at http://{}", listener.local_addr()?);
    connections::serve(listener, routes(site, metrics), proxies, stop).await?;
    db.close().await;
    Ok(())
}

fn invitation(code: &str) -> Result<String> {
    let is_plain =
        code.split('-').all(|word| !word.is_empty() && word.bytes().all(|sign| sign.is_ascii_alphanumeric()));
    ensure!(is_plain, "it goes in a link, so use only A to Z and digits, with hyphens between words");
    ensure!(
        code.len() >= SHORTEST_INVITATION,
        "use at least {SHORTEST_INVITATION} characters, so that nobody guesses it"
    );
    Ok(code.to_owned())
}

fn routes(site: Site, metrics: Metrics) -> Router {
    let db = site.db.clone();
    let health = || async move {
        match db.ping().await {
            Ok(()) => (StatusCode::OK, "ok\n"),
            Err(_) => (StatusCode::SERVICE_UNAVAILABLE, "the database doesn't answer\n"),
        }
    };
    let compression = CompressionLayer::new().quality(CompressionLevel::Precise(5));
    app::routes(site)
        .layer((CsrfLayer::new(), compression.compress_when(SizeAbove::new(WORTH_COMPRESSING_BYTES))))
        .merge(assets::routes())
        .route("/healthz", get(health))
        .layer((middleware::from_fn_with_state(metrics, observe::request), middleware::map_response(headers::complete)))
}

async fn listen(address: &str, flag: &str) -> Result<TcpListener> {
    match TcpListener::bind(address).await {
        Err(error) if error.kind() == ErrorKind::AddrInUse => {
            bail!("{address} is already in use: stop what is there, or choose another with {flag}")
        }
        bound => bound.with_context(|| format!("can't listen on {address} ({flag} takes HOST:PORT)")),
    }
}

/// Ends, settles and publishes whatever is due. The backend logs a failure, and the next round tries again.
async fn keep_up(db: Database) {
    for round in 0_u64.. {
        _ = db.unless_away(backend::upkeep(&db, app::now())).await;
        if round.is_multiple_of(UPKEEPS_PER_PRUNE) {
            _ = db.unless_away(backend::prune(&db, app::now())).await;
        }
        tokio::time::sleep(UPKEEP_INTERVAL).await;
    }
}

#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
