//! All that has happened to a player among other people, in one list.

use std::cmp::{Ordering, Reverse};

use protocol::news::Mark;
use sqlx::{AssertSqlSafe, FromRow};

use crate::challenges::{self, Challenger};
use crate::day::tournament_name;
use crate::matches::{self, Waiting};
use crate::{Database, Member, Result, contests, referee, settling};

/// How many results that have been read are listed, and how many that haven't.
const LISTED: usize = 20;
/// The results that have been read come from this many of the games last entered.
const RECENT: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct List {
    /// The id of a refereed game whose clock is running.
    pub running: Option<String>,
    pub invitations: Vec<Waiting>,
    /// The unread first, and then the latest.
    pub contests: Vec<Decided>,
    pub challenges: Vec<challenges::Told>,
}

/// A settled match or tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decided {
    pub id: String,
    pub game_id: String,
    pub at: u64,
    pub is_unread: bool,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The member's score against the opponent's, whose name is nothing if their account has been deleted.
    Match {
        result: Ordering,
        opponent: Option<String>,
    },
    /// Nobody took the match up.
    Void,
    Placed {
        tournament: String,
        place: u32,
        entrants: u32,
        prize: u64,
    },
    /// It had no other entrant, or was removed, and any fee went back.
    Refunded {
        tournament: String,
        is_removed: bool,
    },
}

#[derive(FromRow)]
struct Stored {
    id: String,
    game_id: String,
    kind: String,
    settled_at: i64,
    has_news: i64,
    entrants: i64,
    ahead: i64,
    level: i64,
    opponent: Option<String>,
    name: Option<String>,
    day: Option<String>,
    is_removed: Option<i64>,
    prizes_before_removal: i64,
    prize: Option<i64>,
}

/// It makes a few indexed reads, since every visit to the table asks.
pub async fn mark(db: &Database, who: &Challenger, member: Option<&Member>, now: u64) -> Result<Mark> {
    let Some(member) = member else {
        return Ok(Mark { has_news: challenges::has_news(db, who).await?, running: None });
    };
    let running = referee::under_way(db, member, now).await?.into_iter().next();
    let unread = sqlx::query("SELECT 1 FROM refereed_games WHERE account_id = $1 AND has_news = 1 LIMIT 1");
    let has_news = running.is_some()
        || unread.bind(member.id()).fetch_optional(db.reader()).await?.is_some()
        || !matches::invitations(db, member, now).await?.is_empty()
        || challenges::has_news(db, who).await?;
    Ok(Mark { has_news, running })
}

/// The results that it gives are no longer unread.
pub async fn read(db: &Database, who: &Challenger, member: Option<&Member>, now: u64) -> Result<List> {
    let challenges = challenges::read_news(db, who, now).await?;
    let Some(member) = member else { return Ok(List { challenges, ..List::default() }) };
    let contests = decided(db, member, now).await?;
    for contest in contests.iter().filter(|contest| contest.is_unread) {
        note_seen(db, member, &contest.game_id).await?;
    }
    let running = referee::under_way(db, member, now).await?.into_iter().next();
    Ok(List { running, invitations: matches::invitations(db, member, now).await?, contests, challenges })
}

/// The member has seen how this game's contest was settled.
pub async fn note_seen(db: &Database, member: &Member, game_id: &str) -> Result<()> {
    let query = |verb| {
        let sql = format!("{verb} WHERE id = $1 AND account_id = $2 AND has_news = 1");
        sqlx::query(AssertSqlSafe(sql)).bind(game_id).bind(member.id())
    };
    if query("SELECT 1 FROM refereed_games").fetch_optional(db.reader()).await?.is_some() {
        query("UPDATE refereed_games SET has_news = 0").execute(db.writer()).await?;
    }
    Ok(())
}

/// The member's latest settled contests, and any that are unread.
pub async fn decided(db: &Database, member: &Member, now: u64) -> Result<Vec<Decided>> {
    settling::catch_up(db, now).await;
    const FINISHED: &str = "FROM refereed_games o WHERE o.contest_id = c.id AND o.seconds_left IS NOT NULL";
    let select = sqlx::query_as(AssertSqlSafe(format!(
        "WITH unread AS (SELECT id FROM refereed_games WHERE account_id = $1 AND has_news = 1 LIMIT {LISTED}),
              recent AS (SELECT g.id, settled_at FROM refereed_games g JOIN contests c ON c.id = contest_id
                         WHERE account_id = $1 AND settled_at IS NOT NULL ORDER BY entered_at DESC LIMIT {RECENT}),
              latest AS (SELECT id FROM recent ORDER BY settled_at DESC LIMIT {LISTED})
         SELECT c.id, g.id AS game_id, c.kind, settled_at, has_news, entrants, t.name, day, is_removed, amount AS prize,
                (SELECT count(*) FROM refereed_games o JOIN transfers x ON x.cause = o.id AND x.kind = 'prize'
                 WHERE is_removed = 1 AND o.contest_id = c.id) AS prizes_before_removal,
                (SELECT count(*) {FINISHED} AND o.score > g.score) AS ahead,
                (SELECT count(*) {FINISHED} AND o.score = g.score) AS level,
                (SELECT a.name FROM refereed_games o JOIN accounts a ON a.id = o.account_id
                 WHERE c.kind = 'match' AND o.contest_id = c.id AND o.seat = 3 - g.seat) AS opponent
         FROM refereed_games g JOIN contests c ON c.id = contest_id LEFT JOIN tournaments t ON t.id = c.id
         LEFT JOIN transfers p ON cause = g.id AND p.kind = 'prize'
         WHERE g.id IN (SELECT id FROM unread UNION SELECT id FROM latest)"
    )));
    let rows: Vec<Stored> = select.bind(member.id()).fetch_all(db.reader()).await?;
    let mut decided: Vec<_> = rows.into_iter().map(Stored::shown).collect();
    decided.sort_by_key(|contest| Reverse((contest.is_unread, contest.at)));
    Ok(decided)
}

impl Stored {
    fn shown(self) -> Decided {
        let (tournament, is_removed) = (
            tournament_name(self.name.unwrap_or_default(), self.day.as_deref()),
            self.is_removed == Some(1) && self.prizes_before_removal == 0,
        );
        let outcome = match (self.kind == contests::MATCH, self.entrants) {
            (true, 1) => Outcome::Void,
            (true, _) => {
                let behind = self.entrants - self.ahead - self.level;
                Outcome::Match { result: behind.cmp(&self.ahead), opponent: self.opponent }
            }
            (false, entrants) if entrants < 2 || is_removed => Outcome::Refunded { tournament, is_removed },
            (false, entrants) => {
                let prize = self.prize.unwrap_or(0).cast_unsigned();
                Outcome::Placed { tournament, place: self.ahead as u32 + 1, entrants: entrants as u32, prize }
            }
        };
        Decided {
            id: self.id,
            game_id: self.game_id,
            at: self.settled_at.cast_unsigned(),
            is_unread: self.has_news == 1,
            outcome,
        }
    }
}
