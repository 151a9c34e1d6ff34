use sqlx::AnyConnection;

use crate::{Database, Error, Member, Result};

/// How far an account's history has come, and how much it holds.
#[derive(Clone, Copy)]
pub(super) struct Head {
    pub epoch: i64,
    pub revision: i64,
    pub game_count: i64,
    pub game_bytes: i64,
}

impl Head {
    pub async fn read(db: &Database, member: &Member) -> Result<Self> {
        let select = sqlx::query_as("SELECT epoch, revision, game_count, game_bytes FROM accounts WHERE id = $1");
        let (epoch, revision, game_count, game_bytes) =
            select.bind(member.id()).fetch_optional(db.reader()).await?.ok_or(Error::SignedOut)?;
        Ok(Self { epoch, revision, game_count, game_bytes })
    }

    /// Moves the account on and holds its row. False if another request moved it first.
    pub async fn advance_to(self, next: Self, tx: &mut AnyConnection, member: &Member) -> Result<bool> {
        let updated = sqlx::query(
            "UPDATE accounts SET revision = $3, game_count = $4, game_bytes = $5 WHERE id = $1 AND revision = $2",
        )
        .bind(member.id())
        .bind(self.revision)
        .bind(next.revision)
        .bind(next.game_count)
        .bind(next.game_bytes)
        .execute(tx)
        .await?;
        Ok(updated.rows_affected() == 1)
    }
}
