//! The ladder, and each member's ratings over time.

use serde::Serialize;
use skillratings::glicko2::Glicko2Rating;
use sqlx::AssertSqlSafe;

use crate::glicko::{self, RATINGS, Stored};
use crate::ranking::{TOP, placed};
use crate::{Database, Member, Ranking, Result, settling};

/// A rating less sure than this is provisional.
const ESTABLISHED_DEVIATION: f64 = 110.0;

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

/// Everyone with a rated result at this suit count, best first.
pub async fn ladder(db: &Database, viewer: Option<&Member>, suits: u8, now: u64) -> Result<Ranking<Rung>> {
    settling::catch_up(db, now).await;
    let select = sqlx::query_as(AssertSqlSafe(format!("{RATINGS} ORDER BY rating DESC, account_id LIMIT {TOP}")));
    let best: Vec<Stored> = select.bind(i64::from(suits)).fetch_all(db.reader()).await?;
    let top = placed(best, |stored| stored.rating).map(|(place, stored)| rung(stored, place, viewer, now));
    let own = match viewer {
        Some(member) => own_rung(db, member, suits, now).await?,
        None => None,
    };
    Ok(Ranking { top: top.collect(), own })
}

/// The member's rating after each result, oldest first.
pub async fn history(db: &Database, member: &Member, suits: u8, now: u64) -> Result<Vec<Point>> {
    settling::catch_up(db, now).await;
    let select = sqlx::query_as(
        "SELECT c.id, settled_at, rating_after
         FROM refereed_games g JOIN rated_games ON game_id = g.id JOIN contests c ON c.id = contest_id
         WHERE account_id = $1 AND suits = $2 AND number IS NOT NULL ORDER BY number",
    );
    let rows: Vec<(String, i64, f64)> = select.bind(member.id()).bind(i64::from(suits)).fetch_all(db.reader()).await?;
    let point = |(match_id, at, rating)| Point { match_id, at: i64::cast_unsigned(at), rating: rounded(rating) };
    Ok(rows.into_iter().map(point).collect())
}

pub(crate) fn rounded(rating: f64) -> i32 {
    rating.round() as i32
}

async fn own_rung(db: &Database, member: &Member, suits: u8, now: u64) -> Result<Option<Rung>> {
    let mut connection = db.reader().acquire().await?;
    let Some(stored) = glicko::find(&mut connection, member.id(), suits).await? else { return Ok(None) };
    let count = sqlx::query_scalar("SELECT count(*) FROM ratings WHERE suits = $1 AND rating > $2");
    let ahead: i64 = count.bind(i64::from(suits)).bind(stored.rating).fetch_one(&mut *connection).await?;
    Ok(Some(rung(stored, ahead as u32 + 1, Some(member), now)))
}

fn rung(stored: Stored, place: u32, viewer: Option<&Member>, now: u64) -> Rung {
    let Glicko2Rating { rating, deviation, .. } = stored.at(now);
    Rung {
        place,
        name: stored.name,
        is_viewer: viewer.is_some_and(|viewer| viewer.id() == stored.account_id),
        rating: rounded(rating),
        deviation: deviation.round() as u32,
        is_provisional: deviation > ESTABLISHED_DEVIATION,
        matches: stored.matches as u32,
    }
}

/// Whether anyone is on this ladder.
pub async fn has_ladder(db: &Database, suits: u8) -> Result<bool> {
    let select = sqlx::query("SELECT 1 FROM ratings WHERE suits = $1 LIMIT 1").bind(i64::from(suits));
    Ok(select.fetch_optional(db.reader()).await?.is_some())
}
