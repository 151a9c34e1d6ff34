//! One player's entry in a challenge. It follows their game until it is frozen.

use engine::{Attempt, AttemptId};
use protocol::challenge::Id;
use sqlx::AnyConnection;

use super::aid;
use super::challenger::Challenger;
use crate::limits::MAX_ENTRY_BYTES;
use crate::{EntryProblem, Error, Result, games};

/// Of an entry besides its game, with its indexes and its player.
const ROW_BYTES: usize = 1_500;

pub(super) enum Stored {
    Following(Box<Attempt>),
    Frozen,
}

impl Stored {
    pub fn attempt(self) -> Option<Attempt> {
        if let Self::Following(attempt) = self { Some(*attempt) } else { None }
    }
}

/// The entry among a player's games of one deal, of which there may be several copies.
pub(super) fn choose(games: Vec<Attempt>) -> Option<Attempt> {
    let summaries: Vec<_> = games.iter().map(Attempt::summary).collect();
    let id = engine::entry(&summaries)?.id;
    games.into_iter().filter(|game| game.id() == id).reduce(|mut merged, copy| {
        // A copy that can't be merged changes nothing.
        _ = merged.merge(&copy);
        merged
    })
}

pub(super) async fn get(tx: &mut AnyConnection, who: &Challenger, id: &Id) -> Result<Option<Stored>> {
    let select =
        sqlx::query_scalar("SELECT attempt FROM challenge_entries WHERE challenge_id = $1 AND challenger_id = $2");
    let found: Option<Option<String>> = select.bind(id.as_str()).bind(&who.id).fetch_optional(tx).await?;
    found
        .map(|json| json.map_or(Ok(Stored::Frozen), |json| Ok(Stored::Following(games::read(&json)?.into()))))
        .transpose()
}

/// Says about how many bytes the entry takes.
pub(super) async fn put(
    tx: &mut AnyConnection,
    who: &Challenger,
    id: &Id,
    game: &Attempt,
    is_retry: bool,
) -> Result<i64> {
    let games::Prepared { json, summary, merit } = games::Prepared::new(game)?;
    if json.len() > MAX_ENTRY_BYTES {
        return Err(Error::EntryTooLarge);
    }
    let (record, text) = (game.game().to_record(), serde_json::to_string(&summary).map_err(Error::internal)?);
    let bytes = ROW_BYTES + record.len() + json.len();
    let is_result = summary.is_decided();
    let is_ranked = is_result && aid::is_ranked(aid::of(&summary, is_retry));
    let count = sqlx::query_scalar("UPDATE challenges SET events = events + $2 WHERE id = $1 RETURNING events");
    let events: i64 = count.bind(id.as_str()).bind(i64::from(is_result)).fetch_one(&mut *tx).await?;
    sqlx::query(
        "INSERT INTO challenge_entries
             (challenge_id, challenger_id, seat, seen, event, attempt_id, merit, summary, record, attempt)
         VALUES ($1, $2, (SELECT coalesce(max(seat), 0) + 1 FROM challenge_entries WHERE challenge_id = $1),
             $3, nullif($4, -1), $5, nullif($6, -1), $7, $8, $9)
         ON CONFLICT (challenge_id, challenger_id) DO UPDATE
         SET seen = excluded.seen, event = excluded.event, attempt_id = excluded.attempt_id, merit = excluded.merit,
             summary = excluded.summary, record = excluded.record, attempt = excluded.attempt",
    )
    .bind(id.as_str())
    .bind(&who.id)
    .bind(events)
    .bind(if is_result { events } else { -1 })
    .bind(summary.id.to_string())
    .bind(if is_ranked { i64::from(merit) } else { -1 })
    .bind(text)
    .bind(record)
    .bind(json)
    .execute(&mut *tx)
    .await?;
    if is_result {
        tell_of_rematch(tx, who, id, events == 1).await?;
    }
    Ok(bytes as i64)
}

/// From now on nothing changes the player's entry in any challenge whose id starts so.
pub(super) async fn freeze(tx: &mut AnyConnection, who: &Challenger, start: &str) -> Result<()> {
    let update = sqlx::query(
        "UPDATE challenge_entries SET attempt = NULL WHERE challenge_id LIKE $1 AND challenger_id = $2 AND attempt IS NOT NULL",
    );
    update.bind(format!("{start}%")).bind(&who.id).execute(tx).await?;
    Ok(())
}

/// Nobody else is told an attempt's id. So whoever has one that a guest has entered is that guest, signed in since or
/// without their cookie, and takes that entry in place of their own. False if nobody else has entered it.
pub(super) async fn reclaim(tx: &mut AnyConnection, who: &Challenger, id: &Id, attempt: AttemptId) -> Result<bool> {
    let attempt = attempt.to_string();
    let select = sqlx::query_as(
        "SELECT account_id, name, name_key FROM challenge_entries JOIN challengers p ON p.id = challenger_id
         WHERE challenge_id = $1 AND attempt_id = $2 AND challenger_id <> $3",
    );
    let found: Option<(Option<String>, Option<String>, Option<String>)> =
        select.bind(id.as_str()).bind(&attempt).bind(&who.id).fetch_optional(&mut *tx).await?;
    let Some((account, name, name_key)) = found else { return Ok(false) };
    if account.is_some() {
        return Err(Error::Entry(EntryProblem::Taken));
    }
    let delete = sqlx::query("DELETE FROM challenge_entries WHERE challenge_id = $1 AND challenger_id = $2");
    delete.bind(id.as_str()).bind(&who.id).execute(&mut *tx).await?;
    let update =
        sqlx::query("UPDATE challenge_entries SET challenger_id = $3 WHERE challenge_id = $1 AND attempt_id = $2");
    update.bind(id.as_str()).bind(attempt).bind(&who.id).execute(&mut *tx).await?;
    let update = sqlx::query(
        "UPDATE challengers SET name = $2, name_key = $3 WHERE id = $1 AND account_id IS NULL AND name IS NULL",
    );
    update.bind(&who.id).bind(name).bind(name_key).execute(tx).await?;
    Ok(true)
}

/// A rematch is news in the challenge that it follows, once it has a score to beat.
async fn tell_of_rematch(tx: &mut AnyConnection, who: &Challenger, id: &Id, is_first_result: bool) -> Result<()> {
    if is_first_result {
        let update = sqlx::query("UPDATE challenges SET events = events + 1 WHERE rematch_id = $1");
        update.bind(id.as_str()).execute(&mut *tx).await?;
    }
    // It is no news to whoever has played it, though results that they haven't seen still are.
    let update = sqlx::query(
        "UPDATE challenge_entries AS own SET seen = (SELECT events FROM challenges WHERE rematch_id = $1)
         WHERE challenger_id = $2 AND challenge_id = (SELECT id FROM challenges WHERE rematch_id = $1)
             AND NOT EXISTS (SELECT 1 FROM challenge_entries e WHERE e.challenge_id = own.challenge_id AND e.event > own.seen)",
    );
    update.bind(id.as_str()).bind(&who.id).execute(tx).await?;
    Ok(())
}
