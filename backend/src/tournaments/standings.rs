//! Who stands where.

use sqlx::FromRow;

use super::listing;
use crate::ranking::{TOP, placed};
use crate::{Database, Member, Ranking, Result};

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
    let select = sqlx::query_as(
        "SELECT g.id, name, CASE WHEN seconds_left IS NOT NULL THEN score END AS final_score, amount AS prize
         FROM refereed_games g LEFT JOIN accounts a ON a.id = account_id
         LEFT JOIN transfers ON cause = g.id AND kind = 'prize'
         WHERE contest_id = $1 ORDER BY final_score DESC NULLS LAST, seat",
    );
    let rows: Vec<Stored> = select.bind(id).fetch_all(db.reader()).await?;
    let standing = |(place, row): (u32, Stored)| Standing {
        place: row.final_score.map(|_| place),
        name: row.name,
        is_viewer: own_game.as_ref() == Some(&row.id),
        game_id: row.id,
        score: row.final_score.map(|score| score as u32),
        prize: row.prize.unwrap_or(0).cast_unsigned(),
    };
    let mut top: Vec<_> = placed(rows, |row| row.final_score).map(standing).collect();
    let own = top.iter().find(|standing| standing.is_viewer).cloned();
    top.truncate(TOP);
    Ok(Ranking { top, own })
}
