//! Matches: two members play one refereed deal, each in their own time.

mod pairing;
mod waiting;

use std::cmp::Ordering;

use sqlx::{AssertSqlSafe, FromRow};

pub use pairing::{Opponent, VOID_AFTER_MS, play};
pub use waiting::{Waiting, decline, invitations, waiting};

pub use crate::limits::MAX_WAITING;
use crate::ratings::rounded;
use crate::referee::{self, Replay};
use crate::secret::checked_id;
use crate::{Database, Error, Member, Result, settling};

/// How many matches [`list`] gives.
pub const LISTED: usize = 50;

const MATCHES: &str = "
    SELECT c.id, c.suits, c.settled_at, c.is_rated, invited.name AS invited_name, own.entered_at,
           own.id AS own_game, own.score AS own_score, own.seconds_left AS own_seconds_left,
           own_rated.rating AS own_rating, own_rated.rating_after AS own_rating_after,
           other.id AS other_game, other.score AS other_score,
           other_rated.rating AS other_rating, other_rated.rating_after AS other_rating_after, a.name AS other_name
    FROM refereed_games own
    JOIN rated_games own_rated ON own_rated.game_id = own.id
    JOIN contests c ON c.id = own.contest_id
    LEFT JOIN refereed_games other ON other.contest_id = c.id AND other.id <> own.id
    LEFT JOIN rated_games other_rated ON other_rated.game_id = other.id
    LEFT JOIN accounts a ON a.id = other.account_id
    LEFT JOIN accounts invited ON invited.id = c.invited_id
    WHERE own.account_id = $1";

/// A match as one of its players may see it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub id: String,
    pub suits: u8,
    pub started_at: u64,
    pub status: Status,
    pub is_rated: bool,
    /// Who was invited, until they have joined.
    pub invited: Option<String>,
    pub own: Side,
    pub opponent: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The member's own game is not over.
    Playing,
    /// Nobody has been paired with it yet.
    Unmatched,
    OpponentPlaying,
    Won,
    Lost,
    Drawn,
    /// Nobody was paired with it in time, or it was declined.
    Void,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    pub game_id: String,
    /// Nothing if the account has been deleted.
    pub name: Option<String>,
    /// One's own shows once that game is over, and the opponent's once both are.
    pub score: Option<u32>,
    pub rating_before: i32,
    pub rating_after: Option<i32>,
}

#[derive(FromRow)]
struct Stored {
    id: String,
    suits: i64,
    settled_at: Option<i64>,
    is_rated: i64,
    invited_name: Option<String>,
    entered_at: i64,
    own_game: String,
    own_score: i64,
    own_seconds_left: Option<i64>,
    own_rating: f64,
    own_rating_after: Option<f64>,
    other_game: Option<String>,
    other_score: Option<i64>,
    other_rating: Option<f64>,
    other_rating_after: Option<f64>,
    other_name: Option<String>,
}

/// The member's latest matches, newest first.
pub async fn list(db: &Database, member: &Member, now: u64) -> Result<Vec<Match>> {
    settling::catch_up(db, now).await;
    let select = sqlx::query_as(AssertSqlSafe(format!("{MATCHES} ORDER BY own.entered_at DESC LIMIT {LISTED}")));
    let rows: Vec<Stored> = select.bind(member.id()).fetch_all(db.reader()).await?;
    Ok(rows.into_iter().map(|stored| stored.shown(member)).collect())
}

/// One of the member's matches.
pub async fn get(db: &Database, member: &Member, id: &str, now: u64) -> Result<Match> {
    settling::catch_up(db, now).await;
    let select = sqlx::query_as(AssertSqlSafe(format!("{MATCHES} AND own.contest_id = $2")));
    let stored: Option<Stored> = select.bind(member.id()).bind(checked_id(id)?).fetch_optional(db.reader()).await?;
    Ok(stored.ok_or(Error::NotFound)?.shown(member))
}

/// The games of one of the member's settled matches, their own first. A void match has only that.
pub async fn replays(db: &Database, member: &Member, id: &str, now: u64) -> Result<Vec<Replay>> {
    let Match { own, opponent, .. } = get(db, member, id, now).await?;
    let mut replays = Vec::new();
    for side in [own].into_iter().chain(opponent) {
        replays.push(referee::replay(db, &side.game_id, now).await?);
    }
    Ok(replays)
}

impl Stored {
    fn status(&self) -> Status {
        match (self.settled_at, self.other_score) {
            (None, _) if self.own_seconds_left.is_none() => Status::Playing,
            (None, None) => Status::Unmatched,
            (None, Some(_)) => Status::OpponentPlaying,
            (Some(_), None) => Status::Void,
            (Some(_), Some(other)) => match self.own_score.cmp(&other) {
                Ordering::Greater => Status::Won,
                Ordering::Less => Status::Lost,
                Ordering::Equal => Status::Drawn,
            },
        }
    }

    fn shown(self, member: &Member) -> Match {
        let status = self.status();
        let own = Side {
            game_id: self.own_game,
            name: Some(member.name().to_owned()),
            score: self.own_seconds_left.map(|_| self.own_score as u32),
            rating_before: rounded(self.own_rating),
            rating_after: self.own_rating_after.map(rounded),
        };
        let opponent = self.other_game.zip(self.other_rating).map(|(game_id, rating)| Side {
            game_id,
            name: self.other_name,
            score: self.settled_at.and(self.other_score).map(|score| score as u32),
            rating_before: rounded(rating),
            rating_after: self.other_rating_after.map(rounded),
        });
        let (suits, started_at) = (self.suits as u8, self.entered_at.cast_unsigned());
        let (is_rated, invited) = (self.is_rated == 1, self.invited_name.filter(|_| opponent.is_none()));
        Match { id: self.id, suits, started_at, status, is_rated, invited, own, opponent }
    }
}
