//! A member's stored attempts. They arrive through [`crate::sync`].

use engine::{Attempt, AttemptId, Summary, Variant};
use serde_json::value::RawValue;
use sqlx::AnyConnection;

use crate::{Database, Error, Member, Result, replay};

/// The attempt last touched, if the member is in the middle of it.
pub async fn game_in_progress(db: &Database, member: &Member) -> Result<Option<Attempt>> {
    let select = sqlx::query_scalar(
        "SELECT attempt FROM games WHERE account_id = $1 AND in_progress = 1 AND id =
             (SELECT id FROM games WHERE account_id = $1 ORDER BY touched_at DESC, id DESC LIMIT 1)",
    );
    read_found(select.bind(member.id()).fetch_optional(db.reader()).await?).await
}

/// Of the attempts in progress at a numbered deal, the one last touched.
pub async fn latest_at_deal(db: &Database, member: &Member, variant: Variant, seed: u32) -> Result<Option<Attempt>> {
    let select = sqlx::query_scalar(
        "SELECT attempt FROM games
         WHERE account_id = $1 AND seed = $2 AND mode = $3 AND suits = $4 AND in_progress = 1
         ORDER BY touched_at DESC, id DESC LIMIT 1",
    )
    .bind(member.id())
    .bind(i64::from(seed))
    .bind(variant.mode().to_string())
    .bind(i64::from(variant.suits()));
    read_found(select.fetch_optional(db.reader()).await?).await
}

/// An attempt as it was last stored.
pub(crate) struct Stored {
    pub revision: i64,
    pub json: String,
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

/// A change to a game, without the game.
pub(crate) struct Change {
    pub revision: i64,
    pub bytes: i64,
}

/// The attempt, and whether it is the member's entry for a daily deal. Asking here spares each save a query.
pub(crate) async fn get(db: &Database, member: &Member, id: AttemptId) -> Result<Option<(Stored, bool)>> {
    let select = sqlx::query_as(
        "SELECT revision, attempt, (SELECT count(*) FROM daily_entries WHERE account_id = $1 AND attempt_id = $2)
         FROM games WHERE account_id = $1 AND id = $2",
    );
    let row: Option<(_, _, i64)> = select.bind(member.id()).bind(id.to_string()).fetch_optional(db.reader()).await?;
    Ok(row.map(|(revision, json, entries)| (Stored { revision, json }, entries > 0)))
}

pub(crate) async fn put(tx: &mut AnyConnection, member: &Member, game: &Prepared, revision: i64) -> Result<()> {
    let Prepared { json, summary, .. } = game;
    sqlx::query(
        "INSERT INTO games
             (account_id, id, mode, suits, seed, revision, touched_at, in_progress, bytes, summary, attempt)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
         ON CONFLICT (account_id, id) DO UPDATE
         SET revision = $6, touched_at = $7, in_progress = $8, bytes = $9, summary = $10, attempt = $11",
    )
    .bind(member.id())
    .bind(summary.id.to_string())
    .bind(summary.variant.mode().to_string())
    .bind(i64::from(summary.variant.suits()))
    .bind(summary.seed.map(i64::from))
    .bind(revision)
    .bind(summary.touched_at.cast_signed())
    .bind(i64::from(summary.is_in_progress()))
    .bind(json.len() as i64)
    .bind(serde_json::to_string(summary).map_err(Error::internal)?)
    .bind(json)
    .execute(tx)
    .await?;
    Ok(())
}

/// The first changes with revisions in `after + 1..=through`, in order.
pub(crate) async fn changes(
    db: &Database,
    member: &Member,
    after: i64,
    through: i64,
    limit: i64,
) -> Result<Vec<Change>> {
    let select = sqlx::query_as(
        "SELECT revision, bytes FROM games WHERE account_id = $1 AND revision > $2 AND revision <= $3
         ORDER BY revision LIMIT $4",
    );
    let rows = select.bind(member.id()).bind(after).bind(through).bind(limit).fetch_all(db.reader()).await?;
    Ok(rows.into_iter().map(|(revision, bytes)| Change { revision, bytes }).collect())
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

/// Reads in pages, so that other requests get a turn at the connection.
pub(crate) async fn all(db: &Database, member: &Member) -> Result<Vec<Box<RawValue>>> {
    let (mut games, mut after) = (Vec::new(), String::new());
    loop {
        let select =
            sqlx::query_as("SELECT id, attempt FROM games WHERE account_id = $1 AND id > $2 ORDER BY id LIMIT 200");
        let page: Vec<(String, String)> = select.bind(member.id()).bind(&after).fetch_all(db.reader()).await?;
        if page.is_empty() {
            return Ok(games);
        }
        for (id, json) in page {
            games.push(raw(json)?);
            after = id;
        }
    }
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
