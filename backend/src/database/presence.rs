//! Whether PostgreSQL is there. A pool goes on trying until it times out, which would keep every player waiting.

use std::time::Duration;

use sqlx::any::AnyConnectOptions;
use sqlx::{AnyConnection, Connection, Executor};
use tokio::sync::watch;

use crate::fault::Fault;

const INTERVAL: Duration = Duration::from_millis(250);
/// Silence for this long counts as absence.
const PATIENCE: Duration = Duration::from_secs(3);

/// Keeps `is_away` true to the facts, with a connection of its own.
pub(super) async fn watch(options: &AnyConnectOptions, is_away: &watch::Sender<bool>) {
    let mut connection = None;
    loop {
        let absence = match tokio::time::timeout(PATIENCE, ask(connection.take(), options)).await {
            Ok(Ok(answered)) => {
                connection = Some(answered);
                None
            }
            // Any other refusal, such as too many connections, comes from a database that is there.
            Ok(Err(cause)) => (Fault::of(&cause) == Fault::Away).then(|| cause.to_string()),
            Err(_) => Some("it doesn't answer".to_owned()),
        };
        if is_away.send_if_modified(|is_away| std::mem::replace(is_away, absence.is_some()) != absence.is_some()) {
            match absence {
                Some(cause) => tracing::error!(cause, "the database is away"),
                None => tracing::info!("the database is back"),
            }
        }
        tokio::time::sleep(INTERVAL).await;
    }
}

async fn ask(connection: Option<AnyConnection>, options: &AnyConnectOptions) -> sqlx::Result<AnyConnection> {
    // The loss of one connection says nothing of the database.
    if let Some(mut connection) = connection
        && connection.execute("SELECT 1").await.is_ok()
    {
        return Ok(connection);
    }
    let mut connection = AnyConnection::connect_with(options).await?;
    connection.execute("SELECT 1").await?;
    Ok(connection)
}
