//! Starting a match: joining the best one that waits, or else opening one.

use engine::{Mode, Variant};
use skillratings::glicko2::Glicko2Rating;
use sqlx::AnyConnection;

use crate::contests::{self, Terms};
use crate::day::{MINUTE_MS, WEEK_MS};
use crate::limits::MAX_WAITING;
use crate::{Database, Error, Member, Result, accounts, glicko, referee, settling};

/// In seconds.
pub const TIME_LIMIT: u32 = 600;
/// How long a match waits for a second player.
pub const VOID_AFTER_MS: u64 = WEEK_MS;
/// How far apart two ratings may be at first, and how much is added for each minute that a match has waited.
const WINDOW: i64 = 200;
const WIDENING: i64 = 10;

/// Starts a rated game and returns its id. A member who is in the middle of one gets that, whatever its suits.
pub async fn start(db: &Database, member: &Member, suits: u8, now: u64) -> Result<String> {
    Variant::new(Mode::Timed, suits).map_err(|_| Error::Suits)?;
    settling::catch_up(db, now).await;
    let mut tx = db.begin_serial().await?;
    accounts::check_exists(&mut tx, member).await?;
    if let Some(game_id) = under_way(&mut tx, member, now).await? {
        return Ok(game_id);
    }
    let rating = glicko::current(&mut tx, member.id(), suits, now).await?;
    let match_id = match nearest(&mut tx, member, suits, rating.rating, now).await? {
        Some(id) => contests::close(&mut tx, &id, now).await.map(|()| id)?,
        None => open(&mut tx, member, suits, now).await?,
    };
    let game_id = referee::seat(&mut tx, member, &match_id, now).await?;
    sqlx::query("INSERT INTO rated_games (game_id, rating, deviation, volatility) VALUES ($1, $2, $3, $4)")
        .bind(&game_id)
        .bind(rating.rating)
        .bind(rating.deviation)
        .bind(rating.volatility)
        .execute(&mut *tx)
        .await?;
    tx.commit().await?;
    Ok(game_id)
}

/// The id of the rated game that the member is in the middle of.
pub async fn unfinished(db: &Database, member: &Member, now: u64) -> Result<Option<String>> {
    under_way(&mut *db.reader().acquire().await?, member, now).await
}

async fn under_way(connection: &mut AnyConnection, member: &Member, now: u64) -> Result<Option<String>> {
    let select = sqlx::query_scalar(
        "SELECT id FROM refereed_games JOIN rated_games ON game_id = id
         WHERE account_id = $1 AND seconds_left IS NULL AND deadline > $2",
    );
    Ok(select.bind(member.id()).bind(now.cast_signed()).fetch_optional(connection).await?)
}

/// Of the waiting matches whose window reaches the member, the nearest in rating, and then the oldest.
async fn nearest(tx: &mut AnyConnection, member: &Member, suits: u8, rating: f64, now: u64) -> Result<Option<String>> {
    // A deleted account's null id differs from nothing, so its match is never joined.
    let select = sqlx::query_scalar(
        "SELECT id FROM (
             SELECT c.id, opened_at, abs(coalesce(r.rating, $1) - $2) AS gap
             FROM contests c JOIN refereed_games g ON contest_id = c.id
             LEFT JOIN ratings r ON r.account_id = g.account_id AND r.suits = c.suits
             WHERE settled_at IS NULL AND closes_at > $3 AND kind = 'match' AND entrants = 1
                 AND c.suits = $4 AND g.account_id <> $5
         ) AS waiting
         WHERE gap <= $6 + $7 * (($3 - opened_at) / $8) ORDER BY gap, opened_at LIMIT 1",
    )
    .bind(Glicko2Rating::new().rating)
    .bind(rating)
    .bind(now.cast_signed())
    .bind(i64::from(suits))
    .bind(member.id())
    .bind(WINDOW)
    .bind(WIDENING)
    .bind(MINUTE_MS.cast_signed());
    Ok(select.fetch_optional(tx).await?)
}

async fn open(tx: &mut AnyConnection, member: &Member, suits: u8, now: u64) -> Result<String> {
    let count = sqlx::query_scalar(
        "SELECT count(*) FROM refereed_games JOIN contests c ON c.id = contest_id
         WHERE account_id = $1 AND entered_at > $2 AND kind = 'match' AND entrants = 1",
    );
    let since = now.saturating_sub(VOID_AFTER_MS).cast_signed();
    let waiting: i64 = count.bind(member.id()).bind(since).fetch_one(&mut *tx).await?;
    if waiting >= MAX_WAITING {
        return Err(Error::TooManyMatches);
    }
    let closes_at = now + VOID_AFTER_MS;
    let terms = Terms { kind: contests::MATCH, suits, time_limit: TIME_LIMIT, is_public: false, closes_at };
    contests::open(tx, terms, now).await
}
