//! Timed games in which the server holds the deck and the clock.
//!
//! A command is worked out with no lock held, and is stored only if the game is still at the revision that was read.
//! Otherwise it is worked out again.

mod clock;
mod game;
mod par;
mod replays;
mod store;

use protocol::referee::{Command, Finished, Phase, Ruling};

pub use clock::{PAUSE_MS, WAIT_MS};
use game::LiveGame;
pub use game::{MAX_ACTIONS, MAX_PLAY_BYTES};
pub use par::par;
pub(crate) use replays::records;
pub use replays::{Replay, replay};
pub(crate) use store::{running, seat};

pub use crate::contests::GRACE_MS;
use crate::secret::checked_id;
use crate::{Database, Error, Member, Result, contests, settling};

/// A round is lost only to another change to the same game.
const MAX_ROUNDS: usize = 32;

/// What a game is part of, with that one's id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contest {
    Match(String),
    Tournament(String),
}

/// Carries out a command that arrived at `now`, in one of the member's own games.
pub async fn command(db: &Database, member: &Member, game_id: &str, command: Command, now: u64) -> Result<Ruling> {
    let ruling = rule(db, member, game_id, &command, now).await?;
    // It takes a moment, which no other command should wait for.
    if command == Command::Look && ruling.phase == Phase::Over && ruling.par.is_none() {
        return Ok(Ruling { par: par(db, member, game_id).await?, ..ruling });
    }
    Ok(ruling)
}

async fn rule(db: &Database, member: &Member, game_id: &str, command: &Command, now: u64) -> Result<Ruling> {
    for _ in 0..MAX_ROUNDS {
        let stored = store::get(db, member, checked_id(game_id)?).await?;
        let (before, command) = (stored.clone(), command.clone());
        let work = move || Ok(LiveGame::new(stored, now)?.run(&command));
        let (after, ruling) = crate::replay::run(before.moves.len(), work).await?;
        if after == before {
            return Ok(ruling);
        }
        if store::put(db, &after, now).await? {
            if ruling.phase == Phase::Over {
                settling::catch_up(db, now).await;
            }
            return Ok(ruling);
        }
    }
    Err(Error::Busy)
}

/// The member's games whose clocks are running, in matches and tournaments alike, the most urgent first.
pub async fn under_way(db: &Database, member: &Member, now: u64) -> Result<Vec<String>> {
    let select = sqlx::query_scalar(
        "SELECT id FROM refereed_games WHERE account_id = $1 AND seconds_left IS NULL AND deadline > $2 ORDER BY deadline",
    );
    Ok(select.bind(member.id()).bind(now.cast_signed()).fetch_all(db.reader()).await?)
}

/// The member's games that are over, the last entered first, but for any that were called off. None is replayed.
pub async fn finished(db: &Database, member: &Member, now: u64) -> Result<Vec<Finished>> {
    settling::catch_up(db, now).await;
    let select = sqlx::query_as(
        "SELECT g.id, kind, settled_at, is_rated, suits, entered_at, score, par
         FROM refereed_games g JOIN contests c ON c.id = contest_id LEFT JOIN tournaments t ON t.id = c.id
         WHERE account_id = $1 AND seconds_left IS NOT NULL AND coalesce(is_removed, 0) = 0 ORDER BY entered_at DESC, g.id",
    );
    type Row = (String, String, Option<i64>, i64, i64, i64, i64, Option<i64>);
    let rows: Vec<Row> = select.bind(member.id()).fetch_all(db.reader()).await?;
    let games = rows.into_iter().map(|(id, kind, settled_at, is_rated, suits, entered_at, score, par)| Finished {
        id,
        is_settled: settled_at.is_some(),
        is_match: kind == contests::MATCH,
        is_unrated: is_rated == 0,
        suits: suits as u8,
        at: entered_at.cast_unsigned(),
        score: score as u32,
        par: par.map(|par| par as u32),
    });
    Ok(games.collect())
}

/// The match or tournament that one of the member's games is in.
pub async fn contest(db: &Database, member: &Member, game_id: &str) -> Result<Contest> {
    let select = sqlx::query_as(
        "SELECT c.id, kind FROM refereed_games g JOIN contests c ON c.id = contest_id
         WHERE g.id = $1 AND account_id = $2",
    );
    let row = select.bind(checked_id(game_id)?).bind(member.id()).fetch_optional(db.reader()).await?;
    let (id, kind): (String, String) = row.ok_or(Error::NotFound)?;
    Ok(if kind == contests::MATCH { Contest::Match(id) } else { Contest::Tournament(id) })
}
