//! The weekly board: each member's best scores in rated matches and daily tournaments, from Monday to Sunday in UTC.

use std::ops::Range;

use sqlx::AssertSqlSafe;

use crate::day::WEEK_MS;
use crate::ranking::{TOP, placed};
use crate::weeks::{COUNTED, start_of, week_of};
use crate::{Database, Member, Ranking, Result, settling};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub place: u32,
    pub name: String,
    pub is_viewer: bool,
    /// One to three, the best first. Places go by that one.
    pub scores: Vec<u32>,
}

/// The week that was so many before this one.
pub fn week(weeks_ago: u64, now: u64) -> Range<u64> {
    let start = start_of(week_of(now).saturating_sub(weeks_ago));
    start..start + WEEK_MS
}

/// Others' scores show once they are settled, and the viewer's own as soon as each game is over.
pub async fn board(
    db: &Database,
    viewer: Option<&Member>,
    suits: u8,
    week: Range<u64>,
    now: u64,
) -> Result<Ranking<Row>> {
    settling::catch_up(db, now).await;
    const OTHERS: &str = "week = $1 AND suits = $2 AND account_id <> $3";
    let (number, own_id) = (week_of(week.start).cast_signed(), viewer.map_or("", Member::id));
    let select = sqlx::query_as(AssertSqlSafe(format!(
        "SELECT name, best, second_best, third_best FROM weekly_scores JOIN accounts a ON a.id = account_id
         WHERE {OTHERS} ORDER BY best DESC, account_id LIMIT {TOP}"
    )));
    let others: Vec<(String, i64, i64, i64)> =
        select.bind(number).bind(i64::from(suits)).bind(own_id).fetch_all(db.reader()).await?;
    let other = |(name, best, second, third): (String, i64, i64, i64)| {
        let scores = [best, second, third].into_iter().filter_map(|score| score.try_into().ok()).collect();
        Row { place: 0, name, is_viewer: false, scores }
    };
    let mut rows: Vec<_> = others.into_iter().map(other).collect();

    let select = sqlx::query_scalar(AssertSqlSafe(format!(
        "SELECT score {COUNTED} AND account_id = $1 AND entered_at >= $2 AND entered_at < $3 AND suits = $4
             AND seconds_left IS NOT NULL ORDER BY score DESC LIMIT 3"
    )));
    let select = select.bind(own_id).bind(week.start.cast_signed()).bind(week.end.cast_signed());
    let scores: Vec<i64> = select.bind(i64::from(suits)).fetch_all(db.reader()).await?;
    let mut own = None;
    if let Some((member, &best)) = viewer.zip(scores.first()) {
        let count = sqlx::query_scalar(AssertSqlSafe(format!(
            "SELECT count(*) FROM weekly_scores WHERE {OTHERS} AND best > $4"
        )));
        let ahead: i64 =
            count.bind(number).bind(i64::from(suits)).bind(own_id).bind(best).fetch_one(db.reader()).await?;
        let scores = scores.into_iter().map(|score| score as u32).collect();
        let row = Row { place: ahead as u32 + 1, name: member.name().to_owned(), is_viewer: true, scores };
        rows.insert(rows.len().min(ahead as usize), row.clone());
        own = Some(row);
    }
    rows.truncate(TOP);
    Ok(Ranking { top: placed(rows, |row| row.scores[0]).map(|(place, row)| Row { place, ..row }).collect(), own })
}
