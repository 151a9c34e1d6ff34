//! The part of migration 0008 that SQL can't do, since it takes replaying games.
//!
//! 0.2.0 could enter an attempt with no move in place of the member's game, and 0.1.0 stored no merit.

use engine::{Attempt, Mode, Outcome, Variant};
use sqlx::FromRow;

use super::entries::{self, Standing};
use crate::{Database, Error, Result, games};

#[derive(FromRow)]
struct Stored {
    account_id: String,
    day: String,
    suits: i64,
    seed: i64,
    attempt_id: String,
}

/// Works out again each entry that an earlier release stored. It is safe to cut short, and for two servers at once.
pub async fn repair(db: &Database) -> Result<()> {
    loop {
        let select = sqlx::query_as(
            "SELECT account_id, day, suits, seed, attempt_id FROM daily_entries JOIN daily_deals USING (day, suits)
             WHERE is_playing IS NULL LIMIT 200",
        );
        let mut batch = Vec::new();
        for stored in select.fetch_all(db.reader()).await? {
            batch.push((true_entry(db, &stored).await?, stored));
        }
        if batch.is_empty() {
            return Ok(());
        }
        write(db, batch).await?;
    }
}

/// One that has moves stands.
async fn true_entry(db: &Database, stored: &Stored) -> Result<Option<Standing>> {
    let standing = |game: &Attempt| Standing { summary: game.summary(), merit: game.merit() };
    let select = sqlx::query_scalar("SELECT attempt FROM games WHERE account_id = $1 AND id = $2");
    let entered = select.bind(&stored.account_id).bind(&stored.attempt_id).fetch_optional(db.reader()).await?;
    let entered = games::read_found(entered).await?.as_ref().map(standing);
    if entered.is_some_and(|entered| entered.summary.outcome != Outcome::Unplayed) {
        return Ok(entered);
    }
    let variant = Variant::new(Mode::Classic, stored.suits as u8).map_err(Error::internal)?;
    let games: Vec<_> =
        games::at_deal(db, &stored.account_id, variant, stored.seed as u32).await?.iter().map(standing).collect();
    let entry = engine::entry(games.iter().map(|game| &game.summary));
    Ok(games.iter().find(|game| Some(&game.summary) == entry).copied())
}

async fn write(db: &Database, batch: Vec<(Option<Standing>, Stored)>) -> Result<()> {
    let mut tx = db.begin_serial().await?;
    let mut entered = Vec::new();
    for (entry, Stored { account_id, day, suits, .. }) in &batch {
        let delete = sqlx::query(
            "DELETE FROM daily_entries WHERE account_id = $1 AND day = $2 AND suits = $3 AND is_playing IS NULL",
        );
        let is_ours = delete.bind(account_id).bind(day).bind(suits).execute(&mut *tx).await?.rows_affected() == 1;
        if let Some(entry) = entry.as_ref().filter(|_| is_ours) {
            // A later game is compared with this summary, which must say when the first move came.
            let summary = serde_json::to_string(&entry.summary).map_err(Error::internal)?;
            let update = sqlx::query("UPDATE games SET summary = $3 WHERE account_id = $1 AND id = $2");
            update.bind(account_id).bind(entry.summary.id.to_string()).bind(summary).execute(&mut *tx).await?;
            entered.push((account_id.as_str(), entry));
        }
    }
    entries::enter_all(db, &mut tx, entered).await?;
    Ok(tx.commit().await?)
}
