//! Finding tournaments.

use sqlx::{AnyConnection, AssertSqlSafe, FromRow};

use super::hosting::open_daily;
use super::tournament::{Stage, Tournament};
use crate::day::{next_midnight, tournament_name};
use crate::secret::checked_id;
use crate::{Database, Error, Member, Result, settling};

/// The length of each of the lobby's lists.
const LISTED: i64 = 50;

/// `$1` is the viewer's id, or null.
const TOURNAMENTS: &str = "
    SELECT t.id, t.name, a.name AS host, day, is_public, suits, time_limit, fee, closes_at, entrants, settled_at,
           g.id AS own_game, is_removed, CASE WHEN host_id = $1 THEN host_id END AS own_host
    FROM contests c JOIN tournaments t ON t.id = c.id
    LEFT JOIN accounts a ON a.id = host_id
    LEFT JOIN refereed_games g ON contest_id = c.id AND account_id = $1";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lobby {
    /// Public ones that can be entered: the server's own, and then the soonest to close.
    pub open: Vec<Tournament>,
    /// Public ones that have closed, latest first.
    pub closed: Vec<Tournament>,
    /// Those that the viewer hosts or has entered, public or not, latest to close first.
    pub own: Vec<Tournament>,
}

#[derive(FromRow)]
struct Stored {
    id: String,
    name: String,
    host: Option<String>,
    day: Option<String>,
    is_public: i64,
    suits: i64,
    time_limit: i64,
    fee: i64,
    closes_at: i64,
    entrants: i64,
    settled_at: Option<i64>,
    own_game: Option<String>,
    is_removed: i64,
    own_host: Option<String>,
}

pub async fn lobby(db: &Database, viewer: Option<&Member>, now: u64) -> Result<Lobby> {
    settling::catch_up(db, now).await;
    open_daily(db, now).await?;
    let open = format!("AND is_public = 1 AND closes_at > $2 ORDER BY day IS NULL, closes_at LIMIT {LISTED}");
    let closed = format!("AND is_public = 1 AND closes_at <= $2 ORDER BY closes_at DESC LIMIT {LISTED}");
    Ok(Lobby {
        open: list(db, viewer, &open, now.cast_signed(), now).await?,
        closed: list(db, viewer, &closed, now.cast_signed(), now).await?,
        own: match viewer {
            Some(member) => of_member(db, member, LISTED, now).await?,
            None => Vec::new(),
        },
    })
}

/// The one that the server has opened for today, unless it has been removed.
pub async fn daily(db: &Database, viewer: Option<&Member>, now: u64) -> Result<Option<Tournament>> {
    open_daily(db, now).await?;
    let clauses = "AND is_public = 1 AND closes_at = $2 AND day IS NOT NULL";
    Ok(list(db, viewer, clauses, next_midnight(now).cast_signed(), now).await?.pop())
}

/// A tournament, for anyone who has its id.
pub async fn get(db: &Database, viewer: Option<&Member>, id: &str, now: u64) -> Result<Tournament> {
    settling::catch_up(db, now).await;
    find(&mut *db.reader().acquire().await?, viewer, id, now).await
}

pub(super) async fn find(
    connection: &mut AnyConnection,
    viewer: Option<&Member>,
    id: &str,
    now: u64,
) -> Result<Tournament> {
    let select = sqlx::query_as(AssertSqlSafe(format!("{TOURNAMENTS} WHERE c.id = $2")));
    let stored: Option<Stored> =
        select.bind(viewer.map(Member::id)).bind(checked_id(id)?).fetch_optional(connection).await?;
    let stored = stored.ok_or(Error::NotFound)?;
    if stored.is_removed == 1 { Err(Error::TournamentRemoved) } else { Ok(stored.shown(now)) }
}

pub(crate) async fn of_member(db: &Database, member: &Member, limit: i64, now: u64) -> Result<Vec<Tournament>> {
    let clauses = "AND c.id IN (SELECT id FROM tournaments WHERE host_id = $1
                                UNION SELECT contest_id FROM refereed_games WHERE account_id = $1)
                   ORDER BY closes_at DESC, c.id LIMIT $2";
    list(db, Some(member), clauses, limit, now).await
}

/// `argument` is the `$2` of `clauses`.
async fn list(
    db: &Database,
    viewer: Option<&Member>,
    clauses: &str,
    argument: i64,
    now: u64,
) -> Result<Vec<Tournament>> {
    let select = sqlx::query_as(AssertSqlSafe(format!("{TOURNAMENTS} WHERE is_removed = 0 {clauses}")));
    let rows: Vec<Stored> = select.bind(viewer.map(Member::id)).bind(argument).fetch_all(db.reader()).await?;
    Ok(rows.into_iter().map(|stored| stored.shown(now)).collect())
}

impl Stored {
    fn shown(self, now: u64) -> Tournament {
        let closes_at = self.closes_at.cast_unsigned();
        let stage = match self.settled_at {
            Some(_) if self.entrants < 2 => Stage::Refunded,
            Some(_) => Stage::Settled,
            None if now < closes_at => Stage::Open,
            None => Stage::Closed,
        };
        Tournament {
            id: self.id,
            name: tournament_name(self.name, self.day.as_deref()),
            host: self.host,
            is_daily: self.day.is_some(),
            is_public: self.is_public == 1,
            suits: self.suits as u8,
            time_limit: self.time_limit as u32,
            fee: self.fee.cast_unsigned(),
            closes_at,
            entrants: self.entrants as u32,
            stage,
            own_game: self.own_game,
            can_change: self.own_host.is_some() && stage == Stage::Open && self.entrants == 0,
        }
    }
}
