use serde::Serialize;
use serde_json::value::RawValue;

use crate::sessions::{self, Device};
use crate::settings::{self, Settings};
use crate::{Database, Error, Member, Result, accounts, games};

const VERSION: u32 = 1;

#[derive(Serialize)]
struct Export {
    version: u32,
    exported_at: u64,
    account: Account,
    devices: Vec<Device>,
    settings: Settings,
    games: Vec<Box<RawValue>>,
}

#[derive(Serialize)]
struct Account {
    id: String,
    name: String,
    created_at: u64,
}

/// Everything stored about the member, but for the hashes of their secrets, as JSON.
pub async fn export(db: &Database, member: &Member, now: u64) -> Result<String> {
    let created_at = accounts::created_at(db, member).await?;
    let export = Export {
        version: VERSION,
        exported_at: now,
        account: Account { id: member.id().to_owned(), name: member.name().to_owned(), created_at },
        devices: sessions::devices(db, member, now).await?,
        settings: settings::settings(db, member).await?,
        games: games::all(db, member).await?,
    };
    let written = tokio::task::spawn_blocking(move || serde_json::to_string(&export));
    written.await.map_err(Error::internal)?.map_err(Error::internal)
}
