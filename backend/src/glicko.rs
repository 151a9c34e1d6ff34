//! Stored Glicko-2 ratings: one for each member and suit count.

use skillratings::glicko2::{Glicko2Rating, decay_deviation};
use sqlx::{AnyConnection, AssertSqlSafe, FromRow};

use crate::Result;
use crate::day::WEEK_MS;

/// Selects a [`Stored`]. `$1` is the suit count.
pub(crate) const RATINGS: &str = "SELECT account_id, name, rating, deviation, volatility, matches, rated_at
    FROM ratings JOIN accounts ON id = account_id WHERE suits = $1";

#[derive(FromRow)]
pub(crate) struct Stored {
    pub account_id: String,
    pub name: String,
    pub rating: f64,
    deviation: f64,
    volatility: f64,
    pub matches: i64,
    rated_at: i64,
}

impl Stored {
    /// Each week without a result is an idle rating period, which makes the rating less sure.
    pub fn at(&self, now: u64) -> Glicko2Rating {
        let rated = Glicko2Rating { rating: self.rating, deviation: self.deviation, volatility: self.volatility };
        let idle_weeks = now.saturating_sub(self.rated_at.cast_unsigned()) / WEEK_MS;
        (0..idle_weeks).fold(rated, |rating, _| decay_deviation(&rating))
    }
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

pub(crate) async fn find(connection: &mut AnyConnection, account_id: &str, suits: u8) -> Result<Option<Stored>> {
    let select = sqlx::query_as(AssertSqlSafe(format!("{RATINGS} AND account_id = $2")));
    Ok(select.bind(i64::from(suits)).bind(account_id).fetch_optional(connection).await?)
}
