//! For each date and Classic suit count, one winnable deal, with a leaderboard of each member's entry.
//!
//! Here `now` is what the player's own clock reads, as if that were UTC.

mod entries;
mod leaderboard;
mod publish;
mod repair;

use std::ops::RangeInclusive;

use engine::{Deal, Grade, Mode, Variant};
use jiff::ToSpan;
use protocol::daily::{ARCHIVE_DAYS, Deals};
use serde::Serialize;
use words::calendar::day_number;

pub(crate) use entries::{Entry, Standing, all as entries, contenders, enter_all, follow_all};
pub use leaderboard::{Aid, Row, leaderboard};
pub use repair::repair;

use crate::day::DAY_MS;
use crate::{Database, Date, Error, Result, today};

/// The date can be two ahead on the other side of the world.
const AHEAD_MS: u64 = 2 * DAY_MS;

/// A numbered Classic deal. It never changes once published.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct DailyDeal {
    pub day: Date,
    pub suits: u8,
    pub seed: u32,
}

/// The days for which [`deals`] is sure to have an answer.
pub fn archive(now: u64) -> RangeInclusive<Date> {
    today(now).saturating_sub(i64::from(ARCHIVE_DAYS - 1).days())..=today(now)
}

/// A day's deals, fewest suits first. The first call for a day publishes them, which takes the solver a moment.
pub async fn deals(db: &Database, day: Date, now: u64) -> Result<Vec<DailyDeal>> {
    let mut deals = published(db, day..=day, now).await?;
    if deals.len() < Mode::Classic.suit_counts().len() && archive(now).contains(&day) {
        publish::day(db, day).await?;
        deals = published(db, day..=day, now).await?;
    }
    if deals.is_empty() { Err(Error::NoDailyDeal) } else { Ok(deals) }
}

async fn grade(db: &Database, deal: DailyDeal) -> Result<Grade> {
    let variant = Variant::new(Mode::Classic, deal.suits).map_err(Error::internal)?;
    publish::grade(db, deal.day, Deal::numbered(variant, deal.seed)).await
}

/// The day whose deal this is, if any.
pub async fn day_of(db: &Database, deal: &Deal) -> Result<Option<Date>> {
    let (Mode::Classic, Some(seed)) = (deal.variant().mode(), deal.seed()) else { return Ok(None) };
    let select = sqlx::query_scalar("SELECT day FROM daily_deals WHERE seed = $1 AND suits = $2");
    let select = select.bind(i64::from(seed)).bind(i64::from(deal.variant().suits()));
    let day: Option<String> = select.fetch_optional(db.reader()).await?;
    day.map(|day| day.parse().map_err(Error::internal)).transpose()
}

/// All the deals of the [`archive`] and of `days`, with the grades of the latter. Any that `days` lack are published,
/// even if their day has yet to come.
pub async fn graded(db: &Database, days: &[Date], now: u64) -> Result<Deals> {
    let mut grades = Vec::new();
    for &day in days {
        for deal in deals(db, day, if day > today(now) { now + AHEAD_MS } else { now }).await? {
            grades.push((day_number(day), deal.suits, grade(db, deal).await?));
        }
    }
    let span = days.iter().fold(archive(now), |span, &day| day.min(*span.start())..=day.max(*span.end()));
    let deals = published(db, span, now + AHEAD_MS).await?;
    Ok(Deals { deals: deals.into_iter().map(|deal| (day_number(deal.day), deal.suits, deal.seed)).collect(), grades })
}

/// What a browser keeps so as to play today and tomorrow with no network.
pub async fn for_offline(db: &Database, now: u64) -> Result<Deals> {
    graded(db, &[today(now), today(now + DAY_MS)], now).await
}

async fn published(db: &Database, days: RangeInclusive<Date>, now: u64) -> Result<Vec<DailyDeal>> {
    // A server whose clock runs ahead may have published tomorrow's.
    let (first, last) = (*days.start(), today(now).min(*days.end()));
    let select =
        sqlx::query_as("SELECT day, suits, seed FROM daily_deals WHERE day BETWEEN $1 AND $2 ORDER BY day, suits");
    let rows: Vec<(String, i64, i64)> =
        select.bind(first.to_string()).bind(last.to_string()).fetch_all(db.reader()).await?;
    let deal = |(day, suits, seed): (String, i64, i64)| {
        Ok(DailyDeal { day: day.parse().map_err(Error::internal)?, suits: suits as u8, seed: seed as u32 })
    };
    rows.into_iter().map(deal).collect()
}
