//! The coach's score on a refereed deal, for a player with nobody else to measure against.

use engine::Game;

use super::store;
use crate::secret::checked_id;
use crate::{Database, Member, Result, thinking};

/// Nothing until the member's own game is over. It has no time bonus, as the coach isn't on the clock.
pub async fn coach_score(db: &Database, member: &Member, game_id: &str) -> Result<Option<u32>> {
    let stored = store::get(db, member, checked_id(game_id)?).await?;
    if stored.seconds_left.is_none() || stored.coach_score.is_some() {
        return Ok(stored.seconds_left.and(stored.coach_score).map(|score| score as u32));
    }
    let turn = thinking::turn().await?;
    if let Some(score) = store::get(db, member, game_id).await?.coach_score {
        return Ok(Some(score as u32));
    }
    let mut game = Game::new(stored.deal()?);
    let play = move || {
        solver::play_on(&mut game);
        game.tally(0).expect("a Timed game has a tally").total()
    };
    let score = turn.run(play).await?;
    let update = sqlx::query("UPDATE contests SET coach_score = $2 WHERE id = $1");
    update.bind(&stored.contest_id).bind(i64::from(score)).execute(db.writer()).await?;
    Ok(Some(score))
}
