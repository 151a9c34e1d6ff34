//! Who stands where.

use sqlx::{AssertSqlSafe, FromRow};

use super::listing;
use crate::ranking::{TOP, placed};
use crate::{Database, Member, Ranking, Result};

const STANDINGS: &str = "
    SELECT g.id, name, CASE WHEN seconds_left IS NOT NULL THEN score END AS final_score, amount AS prize
    FROM refereed_games g LEFT JOIN accounts a ON a.id = account_id LEFT JOIN transfers ON cause = g.id AND kind = 'prize'
    WHERE g.id";
const ORDER: &str = "ORDER BY CASE WHEN seconds_left IS NOT NULL THEN score END DESC NULLS LAST, seat";

/// An entrant. Until their game is over they have no place and no score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub place: Option<u32>,
    /// Nothing if the account has been deleted.
    pub name: Option<String>,
    pub is_viewer: bool,
    pub game_id: String,
    pub score: Option<u32>,
    /// What was paid at settlement.
    pub prize: u64,
}

#[derive(FromRow)]
struct Stored {
    id: String,
    name: Option<String>,
    final_score: Option<i64>,
    prize: Option<i64>,
}

/// Finished games, best first, and then those under way.
pub async fn standings(db: &Database, viewer: Option<&Member>, id: &str, now: u64) -> Result<Ranking<Standing>> {
    let own_game = listing::get(db, viewer, id, now).await?.own_game;
    let best =
        format!("{STANDINGS} IN (SELECT id FROM refereed_games WHERE contest_id = $1 {ORDER} LIMIT {TOP}) {ORDER}");
    let rows: Vec<Stored> = sqlx::query_as(AssertSqlSafe(best)).bind(id).fetch_all(db.reader()).await?;
    let own = sqlx::query_as(AssertSqlSafe(format!("{STANDINGS} = $1"))).bind(own_game.as_deref().unwrap_or_default());
    let own: Option<Stored> = own.fetch_optional(db.reader()).await?;
    let ahead = sqlx::query_scalar(
        "SELECT count(*) FROM refereed_games WHERE contest_id = $1 AND seconds_left IS NOT NULL AND score > $2",
    );
    let ahead: i64 = match own.as_ref().and_then(|own| own.final_score) {
        Some(score) => ahead.bind(id).bind(score).fetch_one(db.reader()).await?,
        None => 0,
    };
    let standing = |(place, row): (u32, Stored)| Standing {
        place: row.final_score.map(|_| place),
        name: row.name,
        is_viewer: own_game.as_ref() == Some(&row.id),
        game_id: row.id,
        score: row.final_score.map(|score| score as u32),
        prize: row.prize.unwrap_or(0).cast_unsigned(),
    };
    let top = placed(rows, |row| row.final_score).map(standing).collect();
    Ok(Ranking { top, own: own.map(|own| standing((ahead as u32 + 1, own))) })
}
