//! The only ways by which a whole deal leaves the server. Both need its contest to be settled.

use engine::Game;
use serde::Serialize;
use sqlx::AssertSqlSafe;

use super::store::{GAMES, Stored};
use crate::secret::checked_id;
use crate::{Database, Error, Member, Result, settling};

/// A finished game, hidden cards and all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// Nothing if the account has been deleted.
    pub player: Option<String>,
    pub game: Game,
    pub entered_at: u64,
    pub time_limit: u32,
}

/// A game in an export.
#[derive(Serialize)]
pub(crate) struct Record {
    id: String,
    kind: String,
    contest_id: String,
    entered_at: u64,
    score: u32,
    record: String,
}

/// A game of a settled match or tournament, for anyone who has its id.
pub async fn replay(db: &Database, game_id: &str, now: u64) -> Result<Replay> {
    settling::catch_up(db, now).await;
    let select = sqlx::query_as(
        "SELECT name, settled_at FROM refereed_games g JOIN contests c ON c.id = contest_id
         LEFT JOIN accounts a ON a.id = account_id WHERE g.id = $1",
    );
    let found = select.bind(checked_id(game_id)?).fetch_optional(db.reader()).await?;
    let (player, settled_at): (Option<String>, Option<i64>) = found.ok_or(Error::NotFound)?;
    settled_at.ok_or(Error::NotSettled)?;
    let select = sqlx::query_as(AssertSqlSafe(format!("{GAMES} WHERE g.id = $1")));
    let stored: Stored = select.bind(game_id).fetch_one(db.reader()).await?;
    let Stored { entered_at, time_limit, .. } = stored;
    Ok(Replay {
        player,
        entered_at,
        time_limit,
        game: crate::replay::run(stored.moves.len(), move || replayed(&stored)).await?,
    })
}

/// When a game was entered, and its id.
type Order = (u64, String);

/// A page of the member's games in settled contests, oldest first.
pub(crate) async fn records(db: &Database, member: &Member, (at, id): Order) -> Result<Vec<(Order, Record)>> {
    let select = sqlx::query_as(AssertSqlSafe(format!(
        "{GAMES} WHERE account_id = $1 AND settled_at IS NOT NULL AND (entered_at, g.id) > ($2, $3)
         ORDER BY entered_at, g.id LIMIT 50"
    )));
    let games: Vec<Stored> = select.bind(member.id()).bind(at.cast_signed()).bind(id).fetch_all(db.reader()).await?;
    let bytes = games.iter().map(|game| game.moves.len()).sum();
    let record = |game: Stored| {
        let record = replayed(&game)?.to_record();
        let Stored { id, kind, contest_id, entered_at, score, .. } = game;
        Ok(((entered_at, id.clone()), Record { id, kind, contest_id, entered_at, score, record }))
    };
    crate::replay::run(bytes, move || games.into_iter().map(record).collect()).await
}

fn replayed(stored: &Stored) -> Result<Game> {
    let mut game = Game::new(stored.deal()?);
    for action in stored.actions() {
        game.play(action?).map_err(Error::internal)?;
    }
    game.end(stored.seconds_left().unwrap_or(0)).map_err(Error::internal)?;
    Ok(game)
}
