//! Accepts connections. `axum::serve` would do, but it waits for ever on a client that never finishes its headers.

use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::watch;

/// Returns after `stop`, once open requests are answered or have had `patience`.
pub async fn serve(mut listener: TcpListener, routes: Router, patience: Duration, stop: impl Future<Output = ()>) {
    // Fixes the routes' state once, and not for each request.
    let routes = TowerToHyperService::new(routes.with_state::<()>(()));
    let (stopping, _) = watch::channel(());
    let mut stop = pin!(stop);
    loop {
        let (stream, peer) = tokio::select! {
            accepted = Listener::accept(&mut listener) => accepted,
            () = &mut stop => break,
        };
        _ = stream.set_nodelay(true);
        let (routes, mut stopping) = (routes.clone(), stopping.subscribe());
        tokio::spawn(async move {
            let service = service_fn(|mut request: hyper::Request<_>| {
                request.extensions_mut().insert(ConnectInfo(peer));
                routes.call(request)
            });
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(patience);
            let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service));
            tokio::select! {
                _ = &mut connection => return,
                _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
            }
            _ = connection.await;
        });
    }
    tracing::info!("stopping once open requests are answered");
    drop(listener);
    stopping.send_replace(());
    _ = tokio::time::timeout(patience, stopping.closed()).await;
}
