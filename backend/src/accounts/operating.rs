//! What a host can see of the members, and do for them.

use serde::Serialize;

use super::name::Name;
use super::recovery_code;
use crate::day::DAY_MS;
use crate::secret::random;
use crate::{Database, Error, Result, Secret};

#[derive(Serialize)]
pub struct Listing {
    /// As it is shown.
    pub name: String,
    /// The name to sign in with, and to give to a host's commands. It differs only once a name has been removed.
    pub username: String,
    pub is_suspended: bool,
    pub games: i64,
}

#[derive(Serialize)]
pub struct Status {
    pub members: i64,
    /// By the date in UTC.
    pub members_who_played_today: i64,
    pub games: i64,
    pub database_bytes: i64,
    pub last_backup_at: Option<u64>,
}

pub async fn status(db: &Database, now: u64) -> Result<Status> {
    let select = sqlx::query_as(
        "SELECT COUNT(*), COUNT(CASE WHEN latest_touch >= $1 THEN 1 END), CAST(COALESCE(SUM(game_count), 0) AS BIGINT)
         FROM accounts WHERE is_deleted = 0",
    );
    let (members, members_who_played_today, games) =
        select.bind((now - now % DAY_MS).cast_signed()).fetch_one(db.reader()).await?;
    Ok(Status {
        members,
        members_who_played_today,
        games,
        database_bytes: db.bytes().await?,
        last_backup_at: db.last_backup(),
    })
}

pub async fn members(db: &Database) -> Result<Vec<Listing>> {
    let select = sqlx::query_as(
        "SELECT name, name_key, is_suspended, game_count FROM accounts WHERE is_deleted = 0 ORDER BY name_key",
    );
    let listing = |(name, key, is_suspended, games): (String, String, i64, i64)| {
        let username = if Name::key_of(&name) == key { name.clone() } else { key };
        Listing { name, username, is_suspended: is_suspended == 1, games }
    };
    Ok(select.fetch_all(db.reader()).await?.into_iter().map(listing).collect())
}

/// For a member who has lost both password and code. The old code ends.
pub async fn new_code(db: &Database, name: &str) -> Result<Secret> {
    let code = recovery_code::of(random());
    let update = sqlx::query("UPDATE accounts SET recovery_hash = $2 WHERE name_key = $1");
    let updated = update.bind(Name::key_of(name)).bind(recovery_code::hash(code.expose())).execute(db.writer()).await?;
    (updated.rows_affected() == 1).then_some(code).ok_or(Error::NoSuchMember)
}

pub async fn set_suspended(db: &Database, name: &str, is_suspended: bool) -> Result<()> {
    let update = sqlx::query("UPDATE accounts SET is_suspended = $2 WHERE name_key = $1");
    let updated = update.bind(Name::key_of(name)).bind(i64::from(is_suspended)).execute(db.writer()).await?;
    (updated.rows_affected() == 1).then_some(()).ok_or(Error::NoSuchMember)
}
