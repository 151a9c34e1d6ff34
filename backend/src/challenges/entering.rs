//! Making a challenge, and entering one. Each is safe to repeat.

use std::net::IpAddr;

use engine::{Attempt, Origin, Summary, Variant};
use protocol::challenge::Id;
use serde_json::value::RawValue;
use sqlx::AnyConnection;

use super::aid;
use super::challenger::{self, Challenger};
use super::results::{self, opened_since};
use crate::accounts::Name;
use crate::limits::{MAX_CHALLENGE_ENTRIES, MAX_ENTRY_BYTES};
use crate::secret::random;
use crate::{Database, EntryProblem, Error, Result, replay, thinking, throttle};

/// A finished game that has been replayed.
struct Entry {
    summary: Summary,
    seed: u32,
    /// Nothing if it isn't ranked.
    merit: Option<u32>,
    record: String,
}

impl Entry {
    async fn read(game: Box<RawValue>, is_retry: bool) -> Result<Self> {
        let bytes = game.get().len();
        if bytes > MAX_ENTRY_BYTES {
            return Err(Error::EntryTooLarge);
        }
        replay::run(bytes, move || {
            let attempt: Attempt = serde_json::from_str(game.get())
                .map_err(|cause| Error::Entry(EntryProblem::Invalid(Error::quote(cause))))?;
            let summary = attempt.summary();
            let seed =
                summary.seed.filter(|_| summary.origin != Origin::Pasted).ok_or(Error::Entry(EntryProblem::Pasted))?;
            if !summary.is_decided() {
                return Err(Error::Entry(EntryProblem::Unfinished));
            }
            let merit = aid::is_ranked(aid::of(&summary, is_retry)).then(|| attempt.merit());
            Ok(Self { summary, seed, merit, record: attempt.game().to_record() })
        })
        .await
    }
}

/// What the maker of a challenge says of themselves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sender<'a> {
    /// A guest needs one, unless they have given one before.
    pub name: Option<&'a str>,
    /// They had tried the deal before, so their game is listed and not ranked.
    pub is_retry: bool,
}

/// Makes a challenge of a finished game.
pub async fn create(
    db: &Database,
    who: &Challenger,
    Sender { name, is_retry }: Sender<'_>,
    game: Box<RawValue>,
    address: IpAddr,
    now: u64,
) -> Result<Id> {
    let name = name.filter(|_| who.is_guest()).map(Name::parse).transpose()?;
    if name.is_none() && challenger::name(db, who).await?.is_none() {
        return Err(Error::NameLength);
    }
    throttle::challenge(db, address, now).await?;
    let entry = Entry::read(game, is_retry).await?;

    let mut tx = db.begin_serial().await?;
    who.register(&mut tx, name.as_ref()).await?;
    let select = sqlx::query_scalar(
        "SELECT c.id FROM challenge_entries JOIN challenges c ON c.id = challenge_id
         WHERE challenger_id = $1 AND attempt_id = $2 AND seat = 1 AND made_at > $3 AND summary = $4",
    );
    let select = select.bind(&who.id).bind(entry.summary.id.to_string()).bind(opened_since(now));
    let earlier: Option<String> = select.bind(json(&entry.summary)?).fetch_optional(&mut *tx).await?;
    let id = match earlier.as_deref().and_then(Id::read) {
        Some(id) => id,
        None => {
            let id = open(&mut tx, entry.summary.variant, entry.seed, now).await?;
            seat(&mut tx, who, &id, &entry).await?;
            id
        }
    };
    tx.commit().await?;
    Ok(id)
}

/// Enters a finished game. Whoever has an entry already keeps it, since they may have seen the others' moves.
pub async fn enter(
    db: &Database,
    who: &Challenger,
    id: &Id,
    game: Box<RawValue>,
    address: IpAddr,
    now: u64,
) -> Result<()> {
    throttle::entry(db, address, now).await?;
    let entry = Entry::read(game, false).await?;
    if (entry.summary.variant, entry.seed) != (id.variant(), id.seed()) {
        return Err(Error::Entry(EntryProblem::OtherDeal));
    }
    let mut tx = db.begin_serial().await?;
    let challenge = results::find(&mut tx, Some(who), id, now).await?;
    if challenge.own.is_some() {
        return Ok(());
    }
    who.register(&mut tx, None).await?;
    if !reclaim(&mut tx, who, id, &entry).await? {
        if !challenge.is_open {
            return Err(Error::ChallengeClosed);
        } else if challenge.entries >= MAX_CHALLENGE_ENTRIES {
            return Err(Error::ChallengeFull);
        }
        seat(&mut tx, who, id, &entry).await?;
    }
    Ok(tx.commit().await?)
}

/// The challenge that follows this one, on a new deal. All who ask get the same, for as long as it is open.
pub async fn rematch(db: &Database, who: &Challenger, id: &Id, address: IpAddr, now: u64) -> Result<Id> {
    let challenge = results::get(db, Some(who), id, now).await?;
    challenge.own.ok_or(Error::NotEntered)?;
    if let Some(rematch) = challenge.rematch {
        return Ok(rematch.id);
    }
    throttle::challenge(db, address, now).await?;
    let seed = thinking::winnable_seed(id.variant()).await?;

    let mut tx = db.begin_serial().await?;
    if let Some(rematch) = results::find(&mut tx, Some(who), id, now).await?.rematch {
        return Ok(rematch.id);
    }
    let rematch = open(&mut tx, id.variant(), seed, now).await?;
    let update = sqlx::query("UPDATE challenges SET rematch_id = $2 WHERE id = $1");
    update.bind(id.as_str()).bind(rematch.as_str()).execute(&mut *tx).await?;
    tx.commit().await?;
    Ok(rematch)
}

async fn open(tx: &mut AnyConnection, variant: Variant, seed: u32, now: u64) -> Result<Id> {
    let id = Id::new(variant, seed, u128::from_le_bytes(random()));
    let insert = sqlx::query("INSERT INTO challenges (id, made_at) VALUES ($1, $2)");
    insert.bind(id.as_str()).bind(now.cast_signed()).execute(tx).await?;
    Ok(id)
}

/// Nobody else is told an attempt's id. So whoever sends one that a guest has entered is that guest, signed in since or
/// without their cookie, and takes the entry over. False if it hasn't been entered.
async fn reclaim(tx: &mut AnyConnection, who: &Challenger, id: &Id, entry: &Entry) -> Result<bool> {
    let attempt = entry.summary.id.to_string();
    let select = sqlx::query_as(
        "SELECT account_id, name, name_key FROM challenge_entries JOIN challengers p ON p.id = challenger_id
         WHERE challenge_id = $1 AND attempt_id = $2",
    );
    let found: Option<(Option<String>, Option<String>, Option<String>)> =
        select.bind(id.as_str()).bind(&attempt).fetch_optional(&mut *tx).await?;
    let Some((account, name, name_key)) = found else { return Ok(false) };
    if account.is_some() {
        return Err(Error::Entry(EntryProblem::Taken));
    }
    let update =
        sqlx::query("UPDATE challenge_entries SET challenger_id = $3 WHERE challenge_id = $1 AND attempt_id = $2");
    update.bind(id.as_str()).bind(attempt).bind(&who.id).execute(&mut *tx).await?;
    let update = sqlx::query(
        "UPDATE challengers SET name = $2, name_key = $3 WHERE id = $1 AND account_id IS NULL AND name IS NULL",
    );
    update.bind(&who.id).bind(name).bind(name_key).execute(tx).await?;
    Ok(true)
}

async fn seat(tx: &mut AnyConnection, who: &Challenger, id: &Id, entry: &Entry) -> Result<()> {
    let count = sqlx::query_scalar("UPDATE challenges SET events = events + 1 WHERE id = $1 RETURNING events");
    let seat: i64 = count.bind(id.as_str()).fetch_one(&mut *tx).await?;
    sqlx::query(
        "INSERT INTO challenge_entries (challenge_id, challenger_id, seat, seen, attempt_id, merit, summary, record)
         VALUES ($1, $2, $3, $3, $4, nullif($5, -1), $6, $7)",
    )
    .bind(id.as_str())
    .bind(&who.id)
    .bind(seat)
    .bind(entry.summary.id.to_string())
    .bind(entry.merit.map_or(-1, i64::from))
    .bind(json(&entry.summary)?)
    .bind(&entry.record)
    .execute(&mut *tx)
    .await?;

    // A rematch is news to the others once it has a score to beat.
    if seat == 1 {
        let update = sqlx::query("UPDATE challenges SET events = events + 1 WHERE rematch_id = $1");
        update.bind(id.as_str()).execute(&mut *tx).await?;
    }
    // It is no news to whoever has played it, though entries that they haven't seen still are.
    let update = sqlx::query(
        "UPDATE challenge_entries AS own SET seen = (SELECT events FROM challenges WHERE rematch_id = $1)
         WHERE challenger_id = $2 AND challenge_id = (SELECT id FROM challenges WHERE rematch_id = $1)
             AND NOT EXISTS (SELECT 1 FROM challenge_entries e WHERE e.challenge_id = own.challenge_id AND e.seat > own.seen)",
    );
    update.bind(id.as_str()).bind(&who.id).execute(tx).await?;
    Ok(())
}

fn json(summary: &Summary) -> Result<String> {
    serde_json::to_string(summary).map_err(Error::internal)
}
