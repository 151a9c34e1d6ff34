//! Accepts connections. `axum::serve` would do, but it waits for ever on a client that stops sending or reading.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use app::Proxies;
use axum::Router;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{self, AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, watch};
use tokio::time::timeout;
use tokio_io_timeout::TimeoutWriter;

/// For a request's headers, which on an idle connection is the time to the next request; and for a stalled reader.
const PATIENCE: Duration = Duration::from_secs(20);
/// Proxies keep an idle connection for up to two minutes, and answer 502 if it closes just as they use it.
const PROXY_PATIENCE: Duration = Duration::from_secs(130);
/// How long the rest of a refused request is thrown away.
const LINGER: Duration = Duration::from_secs(5);
/// Any more wait to be accepted.
const MOST_CONNECTIONS: usize = 30_000;
/// For the database's files and connections.
const OTHER_FILES: usize = 100;
/// The most that a connection buffers in each direction, and so the limit on a request's headers.
const BUFFER_BYTES: usize = 32 * 1024;

/// Returns after `stop`, once open requests are answered or have had their time.
pub async fn serve(
    mut listener: TcpListener,
    routes: Router,
    proxies: Proxies,
    stop: impl Future<Output = ()>,
) -> io::Result<()> {
    // Fixes the routes' state once, and not for each request.
    let routes = routes.with_state::<()>(());
    let files = rlimit::increase_nofile_limit((MOST_CONNECTIONS + OTHER_FILES) as u64)? as usize;
    let places = Arc::new(Semaphore::new(files.saturating_sub(OTHER_FILES).clamp(1, MOST_CONNECTIONS)));
    let (stopping, _) = watch::channel(());
    let mut stop = pin!(stop);
    loop {
        let accept = async { (places.clone().acquire_owned().await, Listener::accept(&mut listener).await) };
        let (place, (mut stream, peer)) = tokio::select! {
            accepted = accept => accepted,
            () = &mut stop => break,
        };
        _ = stream.set_nodelay(true);
        let (routes, stopping) = (routes.clone(), stopping.subscribe());
        let idle = if proxies.includes(peer.ip()) { PROXY_PATIENCE } else { PATIENCE };
        tokio::spawn(async move {
            converse(&mut stream, peer, idle, routes, stopping).await;
            _ = stream.shutdown().await;
            // Closing on a client that is still sending resets the connection, and it might never read its refusal.
            _ = timeout(LINGER, io::copy(&mut stream, &mut io::sink())).await;
            drop(place);
        });
    }
    tracing::info!("stopping once open requests are answered");
    drop(listener);
    stopping.send_replace(());
    _ = timeout(PATIENCE, stopping.closed()).await;
    Ok(())
}

async fn converse(
    stream: impl AsyncRead + AsyncWrite,
    peer: SocketAddr,
    idle: Duration,
    routes: Router,
    mut stopping: watch::Receiver<()>,
) {
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(PATIENCE));
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(|mut request: hyper::Request<_>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        routes.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(idle).max_buf_size(BUFFER_BYTES);
    let stream = pin!(stream);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service));
    tokio::select! {
        _ = &mut connection => return,
        _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
    }
    _ = connection.await;
}
