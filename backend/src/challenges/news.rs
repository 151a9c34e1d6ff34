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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Told {
    pub id: Id,
    pub news: News,
    pub is_unread: bool,
}

/// The last thing that another player did in a challenge, and who that was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Entry(Player),
    Rematch(Player),
}

/// The latest that are open.
pub async fn list(db: &Database, who: &Challenger, now: u64) -> Result<Vec<Listed>> {
    let sql = format!(
        "SELECT c.id, made_at, (SELECT count(*) FROM challenge_entries e WHERE e.challenge_id = c.id)
         {OWN} AND made_at > $2 ORDER BY made_at DESC LIMIT {LISTED}"
    );
    let select = sqlx::query_as(AssertSqlSafe(sql)).bind(&who.id).bind(opened_since(now));
    let rows: Vec<(String, i64, i64)> = select.fetch_all(db.reader()).await?;
    let mut listed = Vec::new();
    for (id, made_at, entries) in rows {
        let sql = format!(
            "SELECT {PLAYER} FROM challenge_entries e {OF_ENTRY} WHERE challenge_id = $1 AND challenger_id <> $2 ORDER BY seat LIMIT 1"
        );
        let with = sqlx::query_as(AssertSqlSafe(sql)).bind(&id).bind(&who.id).fetch_optional(db.reader()).await?;
        let (made_at, entries) = (made_at.cast_unsigned(), entries as u32);
        listed.extend(Id::read(&id).map(|id| Listed { id, made_at, entries, with }));
    }
    Ok(listed)
}

pub(crate) async fn has_news(db: &Database, who: &Challenger) -> Result<bool> {
    let select = sqlx::query(AssertSqlSafe(format!("SELECT 1 {OWN} AND events > seen LIMIT 1")));
    Ok(select.bind(&who.id).fetch_optional(db.reader()).await?.is_some())
}

/// The unread first, and then the latest. Afterwards they have been read.
pub(crate) async fn read_news(db: &Database, who: &Challenger, now: u64) -> Result<Vec<Told>> {
    let sql = format!("SELECT c.id, events, seen {OWN} ORDER BY events > seen DESC, made_at DESC LIMIT {LISTED}");
    let rows: Vec<(String, i64, i64)> = sqlx::query_as(AssertSqlSafe(sql)).bind(&who.id).fetch_all(db.reader()).await?;
    let mut told = Vec::new();
    for (id, events, seen) in rows.into_iter().filter_map(|(id, events, seen)| Some((Id::read(&id)?, events, seen))) {
        let is_unread = events > seen;
        if is_unread {
            results::note_seen(db, who, &id, events).await?;
        }
        told.extend(latest(db, who, &id, now).await?.map(|news| Told { id, news, is_unread }));
    }
    Ok(told)
}

/// Nothing if nobody else has a result.
async fn latest(db: &Database, who: &Challenger, id: &Id, now: u64) -> Result<Option<News>> {
    let rematch = results::get(db, Some(who), id, now).await?.rematch.filter(|rematch| !rematch.is_entered);
    if let Some(from) = rematch.and_then(|rematch| rematch.from) {
        return Ok(Some(News::Rematch(from)));
    }
    let sql = format!(
        "SELECT {PLAYER} FROM challenge_entries e {OF_ENTRY}
         WHERE challenge_id = $1 AND challenger_id <> $2 AND event IS NOT NULL ORDER BY event DESC LIMIT 1"
    );
    let select = sqlx::query_as(AssertSqlSafe(sql)).bind(id.as_str()).bind(&who.id);
    Ok(select.fetch_optional(db.reader()).await?.map(News::Entry))
}
