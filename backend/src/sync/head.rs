use protocol::sync::Cursor;
use sqlx::{AnyConnection, FromRow, Row};

use crate::database::Given;
use crate::games::Prepared;
use crate::limits::{MAX_BYTES_PER_ACCOUNT, MAX_GAMES_PER_ACCOUNT};
use crate::{Database, Error, GameProblem, Member, Result};

/// How far an account's history has come, and how much it holds.
#[derive(Clone, FromRow)]
pub(super) struct Head {
    pub epoch: i64,
    pub revision: i64,
    pub game_count: i64,
    /// Of its facts too.
    pub game_bytes: i64,
    latest_touch: i64,
    latest_game: String,
}

impl Head {
    pub async fn read(db: &Database, member: &Member) -> Result<Self> {
        static SELECT: Given = Given {
            columns: "id TEXT",
            sql: "SELECT epoch, revision, game_count, game_bytes, latest_touch, latest_game, place
                  FROM given JOIN accounts USING (id) WHERE is_deleted = 0",
        };
        db.look_up(&SELECT, [member.id()]).await?.ok_or(Error::AccountDeleted)
    }

    pub fn cursor(&self) -> Cursor {
        Cursor { epoch: self.epoch as u32, revision: self.revision as u32 }
    }

    /// Counts a game in, and gives it the next revision.
    pub fn take(&mut self, game: &Prepared, replaced_bytes: Option<usize>) -> Result<i64, GameProblem> {
        self.revision += 1;
        self.game_count += i64::from(replaced_bytes.is_none());
        self.game_bytes += game.json.len() as i64 - replaced_bytes.unwrap_or(0) as i64;
        let touch = (game.summary.touched_at.cast_signed(), game.summary.id.to_string());
        (self.latest_touch, self.latest_game) = touch.max((self.latest_touch, self.latest_game.clone()));
        if self.game_count > MAX_GAMES_PER_ACCOUNT || self.game_bytes > MAX_BYTES_PER_ACCOUNT {
            return Err(GameProblem::AccountFull);
        }
        Ok(self.revision)
    }

    /// The same, for a fact that adds this many bytes.
    pub fn take_fact(&mut self, bytes: i64) -> Result<i64> {
        self.revision += 1;
        self.game_bytes += bytes;
        if self.game_bytes > MAX_BYTES_PER_ACCOUNT { Err(Error::AccountFull) } else { Ok(self.revision) }
    }

    /// Moves each account from one head to another, and holds its row. Gives the ids of those that were still there.
    pub async fn advance_all(
        db: &Database,
        tx: &mut AnyConnection,
        steps: Vec<(&str, &Self, &Self)>,
    ) -> Result<Vec<String>> {
        static UPDATE: Given = Given {
            columns: "account TEXT, old_epoch BIGINT, old_revision BIGINT, epoch BIGINT, revision BIGINT,
                      game_count BIGINT, game_bytes BIGINT, latest_touch BIGINT, latest_game TEXT",
            sql: "UPDATE accounts AS a SET epoch = g.epoch, revision = g.revision, game_count = g.game_count,
                      game_bytes = g.game_bytes, latest_touch = g.latest_touch, latest_game = g.latest_game
                  FROM given g WHERE id = account AND a.epoch = old_epoch AND a.revision = old_revision AND is_deleted = 0
                  RETURNING id",
        };
        let rows = steps.into_iter().map(|(account, from, to)| {
            let Self { epoch, revision, game_count, game_bytes, latest_touch, latest_game } = to;
            (account, from.epoch, from.revision, epoch, revision, game_count, game_bytes, latest_touch, latest_game)
        });
        let advanced = db.write_all(tx, &UPDATE, rows.collect()).await?;
        Ok(advanced.iter().map(|row| row.try_get(0)).collect::<Result<_, _>>()?)
    }
}
