//! Refereed games in the database.

use engine::{Action, Deal, Mode, Variant};
use hex::FromHex;
use sqlx::{AnyConnection, AssertSqlSafe, FromRow};

use super::clock::Clock;
use crate::secret::random_id;
use crate::{Database, Error, Member, Result, contests};

/// Selects a [`Stored`].
pub(super) const GAMES: &str = "
    SELECT g.id, contest_id, kind, suits, time_limit, deal_key, entered_at,
           revision, changed_at, runs_at, deadline, pause_ms, score, seconds_left, moves, par,
           (SELECT count(*) FROM tournaments t WHERE t.id = c.id AND is_removed = 1) AS removals
    FROM refereed_games g JOIN contests c ON c.id = contest_id";

/// It holds the key, so it is neither `Debug` nor `Serialize`.
#[derive(Clone, PartialEq, FromRow)]
pub(super) struct Stored {
    pub id: String,
    pub contest_id: String,
    pub kind: String,
    #[sqlx(try_from = "i64")]
    pub suits: u8,
    #[sqlx(try_from = "i64")]
    pub time_limit: u32,
    deal_key: String,
    #[sqlx(try_from = "i64")]
    pub entered_at: u64,
    revision: i64,
    #[sqlx(try_from = "i64")]
    pub changed_at: u64,
    #[sqlx(flatten)]
    pub clock: Clock,
    #[sqlx(try_from = "i64")]
    pub score: u32,
    pub seconds_left: Option<i64>,
    pub moves: String,
    pub par: Option<i64>,
    pub removals: i64,
}

impl Stored {
    pub fn deal(&self) -> Result<Deal> {
        let variant = Variant::new(Mode::Timed, self.suits).map_err(Error::internal)?;
        Ok(Deal::from_key(variant, FromHex::from_hex(&self.deal_key).map_err(Error::internal)?))
    }

    pub fn actions(&self) -> impl Iterator<Item = Result<Action>> {
        self.moves.split_whitespace().map(|text| text.parse().map_err(Error::internal))
    }

    /// Until the game is over, it would tell something of the hidden cards.
    pub fn shown_par(&self) -> Option<u32> {
        self.seconds_left.and(self.par).map(|par| par as u32)
    }

    pub fn seconds_left(&self) -> Option<u32> {
        self.seconds_left.map(|seconds| seconds as u32)
    }
}

/// Gives the member a game in the contest, and returns its id.
pub(crate) async fn seat(tx: &mut AnyConnection, member: &Member, contest_id: &str, now: u64) -> Result<String> {
    let count =
        sqlx::query_as("UPDATE contests SET entrants = entrants + 1 WHERE id = $1 RETURNING entrants, time_limit");
    let (seat, time_limit): (i64, i64) = count.bind(contest_id).fetch_one(&mut *tx).await?;
    let (id, clock) = (random_id(), Clock::new(time_limit as u32, now));
    sqlx::query(
        "INSERT INTO refereed_games
             (id, contest_id, account_id, seat, entered_at, changed_at, runs_at, deadline, pause_ms)
         VALUES ($1, $2, $3, $4, $5, $5, $6, $7, $8)",
    )
    .bind(&id)
    .bind(contest_id)
    .bind(member.id())
    .bind(seat)
    .bind(now.cast_signed())
    .bind(clock.runs_at.cast_signed())
    .bind(clock.deadline.cast_signed())
    .bind(clock.pause_ms.cast_signed())
    .execute(tx)
    .await?;
    Ok(id)
}

/// The member's game whose clock is running, and whether it is in a match.
pub(crate) async fn running(tx: &mut AnyConnection, member: &Member, now: u64) -> Result<Option<(String, bool)>> {
    let select = sqlx::query_as(
        "SELECT g.id, kind FROM refereed_games g JOIN contests c ON c.id = contest_id
         WHERE account_id = $1 AND seconds_left IS NULL AND deadline > $2 ORDER BY kind, deadline LIMIT 1",
    );
    let found: Option<(String, String)> = select.bind(member.id()).bind(now.cast_signed()).fetch_optional(tx).await?;
    Ok(found.map(|(id, kind)| (id, kind == contests::MATCH)))
}

pub(super) async fn get(db: &Database, member: &Member, id: &str) -> Result<Stored> {
    let select = sqlx::query_as(AssertSqlSafe(format!("{GAMES} WHERE g.id = $1 AND account_id = $2")));
    select.bind(id).bind(member.id()).fetch_optional(db.reader()).await?.ok_or(Error::NotFound)
}

/// False, with nothing written, if the game has changed since it was read.
pub(super) async fn put(db: &Database, game: &Stored, now: u64) -> Result<bool> {
    let updated = sqlx::query(
        "UPDATE refereed_games SET revision = revision + 1, changed_at = $3, runs_at = $4, deadline = $5,
             pause_ms = $6, score = $7, seconds_left = $8, moves = $9
         WHERE id = $1 AND revision = $2",
    )
    .bind(&game.id)
    .bind(game.revision)
    .bind(now.max(game.changed_at).cast_signed())
    .bind(game.clock.runs_at.cast_signed())
    .bind(game.clock.deadline.cast_signed())
    .bind(game.clock.pause_ms.cast_signed())
    .bind(i64::from(game.score))
    .bind(game.seconds_left)
    .bind(&game.moves)
    .execute(db.writer())
    .await?;
    Ok(updated.rows_affected() == 1)
}
