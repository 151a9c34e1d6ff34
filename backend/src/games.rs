//! A member's stored attempts. They arrive through [`crate::sync`].

use engine::{Attempt, AttemptId, Summary, Variant};
use serde_json::value::RawValue;
use sqlx::AnyConnection;

use crate::budget::Reservation;
use crate::database::Given;
use crate::replay::{self, PLAUSIBLE_BYTES, SHORT_BYTES};
use crate::{Database, Error, Member, Result};

/// The attempt last touched, if the member is in the middle of it. One too long to replay for a page is left out.
pub async fn game_in_progress(db: &Database, member: &Member) -> Result<Option<Attempt>> {
    // The account names that game, unless putting it away has taken its last touch back. Then it is among the last saved.
    let select = sqlx::query_scalar(
        "SELECT attempt FROM games WHERE account_id = $1 AND in_progress = 1 AND bytes <= $2 AND id = coalesce(
             (SELECT g.id FROM accounts a JOIN games g ON account_id = a.id AND g.id = latest_game
              WHERE a.id = $1 AND touched_at = latest_touch),
             (SELECT id FROM (SELECT id, touched_at FROM games WHERE account_id = $1 ORDER BY revision DESC LIMIT 20) AS saved
              ORDER BY touched_at DESC, id DESC LIMIT 1))",
    );
    read_found(select.bind(member.id()).bind(PLAUSIBLE_BYTES as i64).fetch_optional(db.reader()).await?).await
}

/// Of the attempts in progress at a numbered deal, the one last touched, with the same exception.
pub async fn latest_at_deal(db: &Database, member: &Member, variant: Variant, seed: u32) -> Result<Option<Attempt>> {
    let select = sqlx::query_scalar(
        "SELECT attempt FROM games WHERE account_id = $1 AND bytes <= $5 AND id =
             (SELECT id FROM games WHERE account_id = $1 AND seed = $2 AND mode = $3 AND suits = $4 AND in_progress = 1
              ORDER BY touched_at DESC, id DESC LIMIT 1)",
    )
    .bind(member.id())
    .bind(i64::from(seed))
    .bind(variant.mode().to_string())
    .bind(i64::from(variant.suits()))
    .bind(PLAUSIBLE_BYTES as i64);
    read_found(select.fetch_optional(db.reader()).await?).await
}

/// An account's first games of a numbered deal, among which its entry is. One too long to have been played by hand is
/// left out.
pub(crate) async fn at_deal(db: &Database, account: &str, variant: Variant, seed: u32) -> Result<Vec<Attempt>> {
    let select = sqlx::query_scalar(
        "SELECT attempt FROM games WHERE account_id = $1 AND seed = $2 AND mode = $3 AND suits = $4 AND bytes <= $5
         ORDER BY touched_at LIMIT 50",
    )
    .bind(account)
    .bind(i64::from(seed))
    .bind(variant.mode().to_string())
    .bind(i64::from(variant.suits()))
    .bind(PLAUSIBLE_BYTES as i64);
    let mut games = Vec::new();
    for json in select.fetch_all(db.reader()).await? {
        games.extend(read_found(Some(json)).await?);
    }
    Ok(games)
}

/// An attempt as it was last stored.
pub(crate) struct Stored {
    pub revision: i64,
    pub json: String,
}

/// The stored copy of an attempt that is being saved.
#[derive(Clone)]
pub(crate) struct Found {
    pub revision: i64,
    pub json: String,
    /// Asking along with the game spares each save a query.
    pub is_daily_entry: bool,
}

/// An attempt with the slow work of storing it done, so that none is left for under the write lock.
pub(crate) struct Prepared {
    pub json: String,
    pub summary: Summary,
    pub merit: u32,
}

impl Prepared {
    pub fn new(attempt: &Attempt) -> Result<Self> {
        Ok(Self {
            json: serde_json::to_string(attempt).map_err(Error::internal)?,
            summary: attempt.summary(),
            merit: attempt.merit(),
        })
    }
}

/// Reserves room for the attempt before it reads a long one.
pub(crate) async fn get(
    db: &Database,
    member: &Member,
    id: AttemptId,
    room: &mut Reservation,
) -> Result<Option<Found>> {
    static SELECT: Given = Given {
        columns: "account_id TEXT, id TEXT, most_bytes BIGINT",
        sql: "SELECT revision, bytes, CASE WHEN bytes <= most_bytes THEN attempt ELSE '' END,
                  (SELECT count(*) FROM daily_entries e WHERE e.account_id = g.account_id AND attempt_id = g.id), place
              FROM given JOIN games g USING (account_id, id)",
    };
    let row: Option<(i64, i64, String, i64)> = db.look_up(&SELECT, (member.id(), id, SHORT_BYTES)).await?;
    let Some((mut revision, bytes, mut json, entries)) = row else { return Ok(None) };
    room.grow(bytes as usize)?;
    if json.is_empty() {
        let select = sqlx::query_as("SELECT revision, attempt FROM games WHERE account_id = $1 AND id = $2");
        let found = select.bind(member.id()).bind(id.to_string()).fetch_optional(db.reader()).await?;
        // A game goes only with its account.
        (revision, json) = found.ok_or(Error::AccountDeleted)?;
    }
    Ok(Some(Found { revision, json, is_daily_entry: entries > 0 }))
}

/// Each game comes with its account's id, and its new revision.
pub(crate) async fn put_all(db: &Database, tx: &mut AnyConnection, games: Vec<(&str, i64, &Prepared)>) -> Result<()> {
    // SQLite needs the WHERE, to tell that ON CONFLICT isn't part of a join.
    static UPSERT: Given = Given {
        columns: "account_id TEXT, id TEXT, mode TEXT, suits BIGINT, seed BIGINT, revision BIGINT, touched_at BIGINT,
                  in_progress BIGINT, bytes BIGINT, summary TEXT, attempt TEXT",
        sql: "INSERT INTO games
                  (account_id, id, mode, suits, seed, revision, touched_at, in_progress, bytes, summary, attempt)
              SELECT account_id, id, mode, suits, seed, revision, touched_at, in_progress, bytes, summary, attempt
              FROM given WHERE true
              ON CONFLICT (account_id, id) DO UPDATE
              SET revision = excluded.revision, touched_at = excluded.touched_at, in_progress = excluded.in_progress,
                  bytes = excluded.bytes, summary = excluded.summary, attempt = excluded.attempt",
    };
    let mut rows = Vec::new();
    for (account, revision, Prepared { json, summary, .. }) in games {
        let Summary { id, variant, seed, touched_at, .. } = *summary;
        let (mode, suits, in_progress) =
            (variant.mode().to_string(), variant.suits(), u8::from(summary.is_in_progress()));
        let summary = serde_json::to_string(summary).map_err(Error::internal)?;
        rows.push((account, id, mode, suits, seed, revision, touched_at, in_progress, json.len(), summary, json));
    }
    db.write_all(tx, &UPSERT, rows).await.map(drop)
}

/// The games with revisions in `after + 1..=through`, in order.
pub(crate) async fn between(db: &Database, member: &Member, after: i64, through: i64) -> Result<Vec<Stored>> {
    let select = sqlx::query_as(
        "SELECT revision, attempt FROM games WHERE account_id = $1 AND revision > $2 AND revision <= $3
         ORDER BY revision",
    );
    let rows = select.bind(member.id()).bind(after).bind(through).fetch_all(db.reader()).await?;
    Ok(rows.into_iter().map(|(revision, json)| Stored { revision, json }).collect())
}

/// The games that follow an id, each with its own. The page ends with the one that takes it past `most_bytes`.
pub(crate) async fn page(
    db: &Database,
    member: &Member,
    after: String,
    most_bytes: usize,
) -> Result<Vec<(String, String)>> {
    let select = sqlx::query_as(
        "WITH next AS (SELECT id, bytes FROM games WHERE account_id = $1 AND id > $2 ORDER BY id LIMIT 200),
             summed AS (SELECT id, sum(bytes) OVER (ORDER BY id) - bytes AS earlier FROM next)
         SELECT id, attempt FROM games
         WHERE account_id = $1 AND id IN (SELECT id FROM summed WHERE earlier < $3) ORDER BY id",
    );
    Ok(select.bind(member.id()).bind(after).bind(most_bytes as i64).fetch_all(db.reader()).await?)
}

/// Replays stored JSON.
pub(crate) fn read(json: &str) -> Result<Attempt> {
    serde_json::from_str(json).map_err(Error::internal)
}

/// Passes stored JSON on without replaying it.
pub(crate) fn raw(json: String) -> Result<Box<RawValue>> {
    RawValue::from_string(json).map_err(Error::internal)
}

pub(crate) async fn read_found(json: Option<String>) -> Result<Option<Attempt>> {
    let Some(json) = json else { return Ok(None) };
    replay::run(json.len(), move || read(&json).map(Some)).await
}
