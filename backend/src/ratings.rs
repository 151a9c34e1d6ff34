//! Glicko-2 ratings, one for each suit count, and the ladder.

use serde::Serialize;
use skillratings::glicko2::{Glicko2Rating, decay_deviation};
use sqlx::{AnyConnection, AssertSqlSafe, FromRow};

use crate::day::WEEK_MS;
use crate::ranking::{TOP, placed};
use crate::{Database, Member, Ranking, Result, upkeep};

/// A rating less sure than this is provisional.
const ESTABLISHED_DEVIATION: f64 = 110.0;
const RATINGS: &str = "SELECT account_id, name, rating, deviation, volatility, matches, rated_at
    FROM ratings JOIN accounts ON id = account_id WHERE suits = $1";

/// A member's place on the ladder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rung {
    pub place: u32,
    pub name: String,
    pub is_viewer: bool,
    pub rating: i32,
    pub deviation: u32,
    pub is_provisional: bool,
    pub matches: u32,
}

/// A rating just after a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Point {
    pub match_id: String,
    pub at: u64,
    pub rating: i32,
}

#[derive(FromRow)]
struct Stored {
    account_id: String,
    name: String,
    rating: f64,
    deviation: f64,
    volatility: f64,
    matches: i64,
    rated_at: i64,
}

/// Everyone with a rated result at this suit count, best first.
pub async fn ladder(db: &Database, viewer: Option<&Member>, suits: u8, now: u64) -> Result<Ranking<Rung>> {
    upkeep::catch_up(db, now).await;
    let select = sqlx::query_as(AssertSqlSafe(format!("{RATINGS} ORDER BY rating DESC, account_id LIMIT {TOP}")));
    let best: Vec<Stored> = select.bind(i64::from(suits)).fetch_all(db.reader()).await?;
    let top = placed(best, |stored| stored.rating).map(|(place, stored)| stored.shown(place, viewer, now));
    let own = match viewer {
        Some(member) => own_rung(db, member, suits, now).await?,
        None => None,
    };
    Ok(Ranking { top: top.collect(), own })
}

/// The member's rating after each result, oldest first.
pub async fn history(db: &Database, member: &Member, suits: u8, now: u64) -> Result<Vec<Point>> {
    upkeep::catch_up(db, now).await;
    let select = sqlx::query_as(
        "SELECT c.id, settled_at, rating_after
         FROM refereed_games g JOIN rated_games ON game_id = g.id JOIN contests c ON c.id = contest_id
         WHERE account_id = $1 AND suits = $2 AND number IS NOT NULL ORDER BY number",
    );
    let rows: Vec<(String, i64, f64)> = select.bind(member.id()).bind(i64::from(suits)).fetch_all(db.reader()).await?;
    let point = |(match_id, at, rating)| Point { match_id, at: i64::cast_unsigned(at), rating: rounded(rating) };
    Ok(rows.into_iter().map(point).collect())
}

/// A newcomer's rating if the account has none.
pub(crate) async fn current(tx: &mut AnyConnection, account_id: &str, suits: u8, now: u64) -> Result<Glicko2Rating> {
    Ok(find(tx, account_id, suits).await?.map(|stored| stored.at(now)).unwrap_or_default())
}

/// Stores the rating after one more result, and returns how many that makes.
pub(crate) async fn put(
    tx: &mut AnyConnection,
    account_id: &str,
    suits: u8,
    rating: Glicko2Rating,
    now: u64,
) -> Result<i64> {
    let upsert = sqlx::query_scalar(
        "INSERT INTO ratings (account_id, suits, rating, deviation, volatility, rated_at, matches)
         VALUES ($1, $2, $3, $4, $5, $6, 1)
         ON CONFLICT (account_id, suits) DO UPDATE
         SET rating = $3, deviation = $4, volatility = $5, rated_at = $6, matches = ratings.matches + 1
         RETURNING matches",
    )
    .bind(account_id)
    .bind(i64::from(suits))
    .bind(rating.rating)
    .bind(rating.deviation)
    .bind(rating.volatility)
    .bind(now.cast_signed());
    Ok(upsert.fetch_one(tx).await?)
}

pub(crate) fn rounded(rating: f64) -> i32 {
    rating.round() as i32
}

async fn find(connection: &mut AnyConnection, account_id: &str, suits: u8) -> Result<Option<Stored>> {
    let select = sqlx::query_as(AssertSqlSafe(format!("{RATINGS} AND account_id = $2")));
    Ok(select.bind(i64::from(suits)).bind(account_id).fetch_optional(connection).await?)
}

async fn own_rung(db: &Database, member: &Member, suits: u8, now: u64) -> Result<Option<Rung>> {
    let mut connection = db.reader().acquire().await?;
    let Some(stored) = find(&mut connection, member.id(), suits).await? else { return Ok(None) };
    let count = sqlx::query_scalar("SELECT count(*) FROM ratings WHERE suits = $1 AND rating > $2");
    let ahead: i64 = count.bind(i64::from(suits)).bind(stored.rating).fetch_one(&mut *connection).await?;
    Ok(Some(stored.shown(ahead as u32 + 1, Some(member), now)))
}

impl Stored {
    /// Each week without a result is an idle rating period, which makes the rating less sure.
    fn at(&self, now: u64) -> Glicko2Rating {
        let rated = Glicko2Rating { rating: self.rating, deviation: self.deviation, volatility: self.volatility };
        let idle_weeks = now.saturating_sub(self.rated_at.cast_unsigned()) / WEEK_MS;
        (0..idle_weeks).fold(rated, |rating, _| decay_deviation(&rating))
    }

    fn shown(self, place: u32, viewer: Option<&Member>, now: u64) -> Rung {
        let Glicko2Rating { rating, deviation, .. } = self.at(now);
        Rung {
            place,
            name: self.name,
            is_viewer: viewer.is_some_and(|viewer| viewer.id() == self.account_id),
            rating: rounded(rating),
            deviation: deviation.round() as u32,
            is_provisional: deviation > ESTABLISHED_DEVIATION,
            matches: self.matches as u32,
        }
    }
}
