use std::collections::BTreeMap;

use engine::Mode;
use protocol::settings::Settings;
use serde::Serialize;
use serde_json::value::RawValue;

use crate::sessions::{self, Device};
use crate::{
    Database, Error, Member, Result, accounts, challenges, chips, daily, games, ratings, referee, settings, tournaments,
};

const VERSION: u32 = 1;

#[derive(Serialize)]
struct Export {
    version: u32,
    exported_at: u64,
    account: Account,
    devices: Vec<Device>,
    settings: Settings,
    games: Vec<Box<RawValue>>,
    daily_entries: Vec<daily::Entry>,
    /// Each suit count's history.
    ratings: BTreeMap<u8, Vec<ratings::Point>>,
    refereed_games: Vec<referee::Record>,
    tournaments: Vec<tournaments::Tournament>,
    ledger: Vec<chips::Line>,
    challenge_entries: Vec<challenges::Exported>,
}

#[derive(Serialize)]
struct Account {
    id: String,
    name: String,
    created_at: u64,
}

/// Everything stored about the member, but for the hashes of their secrets and their unsettled games, as JSON.
pub async fn export(db: &Database, member: &Member, now: u64) -> Result<String> {
    let created_at = accounts::created_at(db, member).await?;
    let mut ratings = BTreeMap::new();
    for &suits in Mode::Timed.suit_counts() {
        ratings.insert(suits, ratings::history(db, member, suits, now).await?);
    }
    let export = Export {
        version: VERSION,
        exported_at: now,
        account: Account { id: member.id().to_owned(), name: member.name().to_owned(), created_at },
        devices: sessions::devices(db, member, now).await?,
        settings: settings::settings(db, member).await?,
        games: games::all(db, member).await?,
        daily_entries: daily::entries(db, member).await?,
        ratings,
        refereed_games: referee::records(db, member).await?,
        tournaments: tournaments::of_member(db, member, i64::MAX, now).await?,
        ledger: chips::lines(db, member, i64::MAX).await?,
        challenge_entries: challenges::exported(db, member).await?,
    };
    let written = tokio::task::spawn_blocking(move || serde_json::to_string(&export));
    written.await.map_err(Error::internal)?.map_err(Error::internal)
}
