//! A player's own challenges, and what is new in them.

use protocol::challenge::Id;
use sqlx::AssertSqlSafe;

use super::challenger::{Challenger, OF_ENTRY, PLAYER, Player};
use super::results::{self, opened_since};
use crate::{Database, Result};

const LISTED: usize = 10;

const OWN: &str = "FROM challenge_entries JOIN challenges c ON c.id = challenge_id WHERE challenger_id = $1";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub id: Id,
    pub made_at: u64,
    pub entries: u32,
    /// The first of the others to have entered.
    pub with: Option<Player>,
    pub has_news: bool,
}

/// What has happened since the player last looked, and who did it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Entry(Player),
    Rematch(Player),
}

/// Those with news, and then the latest that are open.
pub async fn list(db: &Database, who: &Challenger, now: u64) -> Result<Vec<Listed>> {
    let sql = format!(
        "SELECT c.id, made_at, events - seen, (SELECT count(*) FROM challenge_entries e WHERE e.challenge_id = c.id)
         {OWN} AND (made_at > $2 OR events > seen) ORDER BY events > seen DESC, made_at DESC LIMIT {LISTED}"
    );
    let select = sqlx::query_as(AssertSqlSafe(sql)).bind(&who.id).bind(opened_since(now));
    let rows: Vec<(String, i64, i64, i64)> = select.fetch_all(db.reader()).await?;
    let mut listed = Vec::new();
    for (id, made_at, unseen, entries) in rows {
        let sql = format!(
            "SELECT {PLAYER} FROM challenge_entries e {OF_ENTRY} WHERE challenge_id = $1 AND challenger_id <> $2 ORDER BY seat LIMIT 1"
        );
        let with = sqlx::query_as(AssertSqlSafe(sql)).bind(&id).bind(&who.id).fetch_optional(db.reader()).await?;
        let (made_at, entries) = (made_at.cast_unsigned(), entries as u32);
        listed.extend(Id::read(&id).map(|id| Listed { id, made_at, entries, with, has_news: unseen > 0 }));
    }
    Ok(listed)
}

/// The latest challenge that has something to tell the player.
pub async fn news(db: &Database, who: &Challenger, now: u64) -> Result<Option<(Id, News)>> {
    let sql = format!("SELECT c.id, seen {OWN} AND events > seen ORDER BY made_at DESC LIMIT {LISTED}");
    let unread: Vec<(String, i64)> = sqlx::query_as(AssertSqlSafe(sql)).bind(&who.id).fetch_all(db.reader()).await?;
    for (id, seen) in unread.into_iter().filter_map(|(id, seen)| Some((Id::read(&id)?, seen))) {
        if let Some(news) = since(db, who, &id, seen, now).await? {
            return Ok(Some((id, news)));
        }
    }
    Ok(None)
}

/// Nothing if the entrant has been deleted since, or the rematch has expired.
async fn since(db: &Database, who: &Challenger, id: &Id, seen: i64, now: u64) -> Result<Option<News>> {
    let rematch = results::get(db, Some(who), id, now).await?.rematch.filter(|rematch| !rematch.is_entered);
    if let Some(from) = rematch.and_then(|rematch| rematch.from) {
        return Ok(Some(News::Rematch(from)));
    }
    let sql = format!(
        "SELECT {PLAYER} FROM challenge_entries e {OF_ENTRY} WHERE challenge_id = $1 AND event > $2 ORDER BY event DESC LIMIT 1"
    );
    let select = sqlx::query_as(AssertSqlSafe(sql)).bind(id.as_str()).bind(seen);
    let latest: Option<Player> = select.fetch_optional(db.reader()).await?;
    Ok(latest.map(News::Entry))
}
