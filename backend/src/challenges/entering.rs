//! Making a challenge, and entering one. Each is safe to repeat.

use std::net::IpAddr;

use engine::{Attempt, Origin, Variant};
use protocol::challenge::Id;
use serde_json::value::RawValue;
use sqlx::AnyConnection;

use super::challenger::{self, Challenger};
use super::entry::{self, Stored};
use super::results::{self, opened_since};
use crate::accounts::Name;
use crate::disk::Payer;
use crate::limits::{MAX_CHALLENGE_ENTRIES, MAX_ENTRY_BYTES};
use crate::secret::random;
use crate::{Database, EntryProblem, Error, Result, games, replay, thinking, throttle};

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
    let (game, seed) = read(game).await?;
    let summary = game.summary();
    if !summary.is_decided() {
        return Err(Error::Entry(EntryProblem::Unfinished));
    }
    let games = [synced(db, who, summary.variant, seed).await?, vec![game.clone()]].concat();
    let is_retry = is_retry || entry::choose(games).is_some_and(|entry| entry.id() != game.id());

    let mut tx = db.begin_serial().await?;
    who.register(&mut tx, name.as_ref()).await?;
    let select = sqlx::query_scalar(
        "SELECT c.id FROM challenge_entries JOIN challenges c ON c.id = challenge_id
         WHERE challenger_id = $1 AND attempt_id = $2 AND seat = 1 AND made_at > $3 AND record = $4",
    );
    let select = select.bind(&who.id).bind(game.id().to_string()).bind(opened_since(now));
    let earlier: Option<String> = select.bind(game.game().to_record()).fetch_optional(&mut *tx).await?;
    let id = match earlier.as_deref().and_then(Id::read) {
        Some(id) => id,
        None => {
            let id = open(&mut tx, summary.variant, seed, now).await?;
            let bytes = entry::put(&mut tx, who, &id, &game, is_retry).await?;
            Payer { address, now }.pay_for_extra(db, &mut tx, who.member.as_ref(), bytes).await?;
            // It is the score to beat.
            entry::freeze(&mut tx, who, id.as_str()).await?;
            id
        }
    };
    tx.commit().await?;
    Ok(id)
}

/// Enters a game that has been begun, or brings the entry up to date with it. A frozen entry stays as it is.
pub async fn enter(
    db: &Database,
    who: &Challenger,
    id: &Id,
    game: Box<RawValue>,
    address: IpAddr,
    now: u64,
) -> Result<()> {
    throttle::entry(db, address, now).await?;
    let (game, seed) = read(game).await?;
    if (game.deal().variant(), seed) != (id.variant(), id.seed()) {
        return Err(Error::Entry(EntryProblem::OtherDeal));
    }
    let mut games = [synced(db, who, id.variant(), seed).await?, vec![game]].concat();

    let mut tx = db.begin_serial().await?;
    let challenge = results::find(&mut tx, Some(who), id, now).await?;
    let mut stored = entry::get(&mut tx, who, id).await?;
    who.register(&mut tx, None).await?;
    for attempt in games.iter().map(Attempt::id).collect::<Vec<_>>() {
        if !matches!(stored, Some(Stored::Frozen)) && entry::reclaim(&mut tx, who, id, attempt).await? {
            games.extend(stored.and_then(Stored::attempt));
            stored = entry::get(&mut tx, who, id).await?;
        }
    }
    if !matches!(stored, Some(Stored::Frozen)) {
        let before = stored.and_then(Stored::attempt);
        games.extend(before.clone());
        match entry::choose(games).ok_or(Error::Entry(EntryProblem::Unfinished))? {
            entry if before.as_ref() == Some(&entry) => {}
            _ if !challenge.is_open => return Err(Error::ChallengeClosed),
            _ if before.is_none() && challenge.entries >= MAX_CHALLENGE_ENTRIES => return Err(Error::ChallengeFull),
            entry => {
                let bytes = entry::put(&mut tx, who, id, &entry, false).await?;
                Payer { address, now }.pay_for_extra(db, &mut tx, who.member.as_ref(), bytes).await?;
            }
        }
    }
    Ok(tx.commit().await?)
}

/// The challenge that follows this one, on a new deal. All who ask get the same, for as long as it is open.
pub async fn rematch(db: &Database, who: &Challenger, id: &Id, address: IpAddr, now: u64) -> Result<Id> {
    let challenge = results::get(db, Some(who), id, now).await?;
    challenge.result().ok_or(Error::NotEntered)?;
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

/// A game of a numbered deal, and that number.
async fn read(game: Box<RawValue>) -> Result<(Attempt, u32)> {
    let bytes = game.get().len();
    if bytes > MAX_ENTRY_BYTES {
        return Err(Error::EntryTooLarge);
    }
    replay::run(bytes, move || {
        let game: Attempt = serde_json::from_str(game.get())
            .map_err(|cause| Error::Entry(EntryProblem::Invalid(Error::quote(cause))))?;
        let seed = game.deal().seed().filter(|_| game.origin() != Origin::Pasted);
        Ok((game, seed.ok_or(Error::Entry(EntryProblem::Pasted))?))
    })
    .await
}

/// What a member's account holds of a deal. Only a guest's browser knows their games.
async fn synced(db: &Database, who: &Challenger, variant: Variant, seed: u32) -> Result<Vec<Attempt>> {
    if who.is_guest() { Ok(Vec::new()) } else { games::at_deal(db, &who.id, variant, seed).await }
}
