//! What matches and tournaments share: one secret deal, which takes entries until it closes and is then settled.
//!
//! Opening, entering and settling all happen in [`Database::begin_serial`], so what such a transaction has read stays
//! true until it commits. Moves in a game don't wait for it.

use sqlx::{AnyConnection, AssertSqlSafe, FromRow};

use crate::secret::random;
use crate::{Database, Result};

pub(crate) const MATCH: &str = "match";
pub(crate) const TOURNAMENT: &str = "tournament";

/// How long past its deadline an abandoned game is left, so that a move that arrived in time can still be written.
pub const GRACE_MS: u64 = 2_000;

const TIME_OUT: &str = "UPDATE refereed_games SET seconds_left = 0, revision = revision + 1 WHERE seconds_left IS NULL";

pub(crate) struct Terms {
    pub kind: &'static str,
    pub suits: u8,
    pub time_limit: u32,
    pub is_public: bool,
    pub closes_at: u64,
}

/// A game in a contest, as settling needs it.
#[derive(FromRow)]
pub(crate) struct Entrant {
    pub game_id: String,
    /// Nothing if the account has been deleted.
    pub account_id: Option<String>,
    pub score: i64,
}

/// Deals a new contest. Its id is too long to guess, so a link can serve as an invitation.
pub(crate) async fn open(tx: &mut AnyConnection, terms: Terms, now: u64) -> Result<String> {
    let id = hex::encode(random::<16>());
    sqlx::query(
        "INSERT INTO contests (id, kind, suits, time_limit, deal_key, is_public, opened_at, closes_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
    )
    .bind(&id)
    .bind(terms.kind)
    .bind(i64::from(terms.suits))
    .bind(i64::from(terms.time_limit))
    .bind(hex::encode(random::<32>()))
    .bind(i64::from(terms.is_public))
    .bind(now.cast_signed())
    .bind(terms.closes_at.cast_signed())
    .execute(tx)
    .await?;
    Ok(id)
}

/// Stops entries early.
pub(crate) async fn close(tx: &mut AnyConnection, id: &str, now: u64) -> Result<()> {
    let update = sqlx::query("UPDATE contests SET closes_at = $2 WHERE id = $1 AND closes_at > $2");
    update.bind(id).bind(now.cast_signed()).execute(tx).await?;
    Ok(())
}

/// Ends the games whose time has run out. Their scores are already stored, so none is replayed.
pub(crate) async fn end_overdue(db: &Database, now: u64) -> Result<()> {
    let cutoff = now.saturating_sub(GRACE_MS).cast_signed();
    let any = sqlx::query("SELECT id FROM refereed_games WHERE seconds_left IS NULL AND deadline <= $1 LIMIT 1");
    if any.bind(cutoff).fetch_optional(db.reader()).await?.is_some() {
        let mut tx = db.begin_serial().await?;
        sqlx::query(AssertSqlSafe(format!("{TIME_OUT} AND deadline <= $1"))).bind(cutoff).execute(&mut *tx).await?;
        tx.commit().await?;
    }
    Ok(())
}

/// Ends a contest's games where they stand.
pub(crate) async fn end_games(tx: &mut AnyConnection, contest_id: &str) -> Result<()> {
    sqlx::query(AssertSqlSafe(format!("{TIME_OUT} AND contest_id = $1"))).bind(contest_id).execute(tx).await?;
    Ok(())
}

/// Marks the contest settled, which is news to its entrants, and returns them: best first, and equals in order of entry. Returns nothing if
/// it was settled already or has a game under way.
pub(crate) async fn conclude(tx: &mut AnyConnection, id: &str, now: u64) -> Result<Option<Vec<Entrant>>> {
    let update = sqlx::query(
        "UPDATE contests SET settled_at = $2 WHERE id = $1 AND settled_at IS NULL
         AND NOT EXISTS (SELECT 1 FROM refereed_games WHERE contest_id = $1 AND seconds_left IS NULL)",
    );
    if update.bind(id).bind(now.cast_signed()).execute(&mut *tx).await?.rows_affected() == 0 {
        return Ok(None);
    }
    sqlx::query("UPDATE refereed_games SET has_news = 1 WHERE contest_id = $1").bind(id).execute(&mut *tx).await?;
    let select = sqlx::query_as(
        "SELECT id AS game_id, account_id, score FROM refereed_games WHERE contest_id = $1 ORDER BY score DESC, seat",
    );
    Ok(Some(select.bind(id).fetch_all(tx).await?))
}
