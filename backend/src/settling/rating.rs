//! Turning a match's result into ratings.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use sqlx::AnyConnection;

use crate::contests::Entrant;
use crate::{Result, glicko};

/// Rates a match that has just been concluded. With one entrant it is void.
pub(super) async fn rate(tx: &mut AnyConnection, suits: u8, best_first: &[Entrant], now: u64) -> Result<()> {
    let [first, second] = best_first else { return Ok(()) };
    let outcome = if first.score == second.score { Outcomes::DRAW } else { Outcomes::WIN };
    let before = (going_in(tx, first, suits, now).await?, going_in(tx, second, suits, now).await?);
    let after = glicko2(&before.0, &before.1, &outcome, &Glicko2Config::new());
    record(tx, first, suits, before.0, after.0, now).await?;
    record(tx, second, suits, before.1, after.1, now).await
}

async fn going_in(tx: &mut AnyConnection, entrant: &Entrant, suits: u8, now: u64) -> Result<Glicko2Rating> {
    if let Some(account_id) = &entrant.account_id {
        return glicko::current(tx, account_id, suits, now).await;
    }
    let select = sqlx::query_as("SELECT rating, deviation, volatility FROM rated_games WHERE game_id = $1");
    let (rating, deviation, volatility) = select.bind(&entrant.game_id).fetch_one(tx).await?;
    Ok(Glicko2Rating { rating, deviation, volatility })
}

async fn record(
    tx: &mut AnyConnection,
    entrant: &Entrant,
    suits: u8,
    before: Glicko2Rating,
    after: Glicko2Rating,
    now: u64,
) -> Result<()> {
    let Some(account_id) = &entrant.account_id else { return Ok(()) };
    let number = glicko::put(tx, account_id, suits, after, now).await?;
    sqlx::query(
        "UPDATE rated_games SET rating = $2, deviation = $3, volatility = $4, rating_after = $5, number = $6
         WHERE game_id = $1",
    )
    .bind(&entrant.game_id)
    .bind(before.rating)
    .bind(before.deviation)
    .bind(before.volatility)
    .bind(after.rating)
    .bind(number)
    .execute(tx)
    .await?;
    Ok(())
}
