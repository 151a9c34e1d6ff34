//! The par of a refereed deal, which gives a player something to beat before anyone else has played.

use engine::Game;

use super::store::{self, Stored};
use crate::secret::checked_id;
use crate::{Database, Error, Member, Result, thinking};

/// Nothing until the member's own game is over, nor while the server is too busy to work it out.
pub async fn par(db: &Database, member: &Member, game_id: &str) -> Result<Option<u32>> {
    let stored = store::get(db, member, checked_id(game_id)?).await?;
    if stored.seconds_left.is_none() || stored.par.is_some() {
        return Ok(stored.shown_par());
    }
    match work_out(db, member, stored).await {
        Err(Error::Busy) => Ok(None),
        outcome => outcome,
    }
}

async fn work_out(db: &Database, member: &Member, stored: Stored) -> Result<Option<u32>> {
    let turn = thinking::turn().await?;
    if let Some(par) = store::get(db, member, &stored.id).await?.shown_par() {
        return Ok(Some(par));
    }
    let (deal, limit) = (stored.deal()?, stored.time_limit);
    let play = move || protocol::coach::par(deal.clone(), &solver::play_on(&mut Game::new(deal)), limit);
    let par = turn.run(play).await?.ok_or(Error::Internal)?;
    let update = sqlx::query("UPDATE contests SET par = $2 WHERE id = $1");
    update.bind(&stored.contest_id).bind(i64::from(par)).execute(db.writer()).await?;
    Ok(Some(par))
}
