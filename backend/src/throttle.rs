//! Limits on guessing, signing up and challenges, counted in the database so that they hold across servers.
//!
//! A try is charged before it is checked, and refunded if it was right, so racing guesses gain nothing.

use std::net::IpAddr;

use sqlx::AnyConnection;

use crate::secret::digest;
use crate::{Database, Error, Member, Result};

const WINDOW_MS: u64 = 15 * 60 * 1000;
const SIGN_UPS_PER_ADDRESS: i64 = 1000;
const CHALLENGES_PER_ADDRESS: i64 = 100;
const ENTRIES_PER_ADDRESS: i64 = 1000;
const GUESSES_PER_ADDRESS: i64 = 200;
/// At one account, from one address or session.
const GUESSES_PER_SOURCE: i64 = 10;
/// Past this an account is under siege, and each address gets fewer.
const GUESSES_PER_ACCOUNT: i64 = 30;
const GUESSES_PER_SOURCE_UNDER_SIEGE: i64 = 2;
/// In all, since a careless proxy lets a guesser claim any address. The owner's known browsers are counted apart.
const PASSWORDS_PER_ACCOUNT: i64 = 100;

/// What is being guessed. They are counted apart, so a forgotten password doesn't block recovery.
#[derive(Clone, Copy)]
pub(crate) enum Guess<'a> {
    /// With its hash, so that a new password starts a new count.
    Password(&'a str),
    RecoveryCode,
}

/// A try that counts as wrong unless it is refunded.
#[must_use]
pub(crate) struct Charge(Vec<Counter>);

pub(crate) struct Counter {
    key_hash: String,
    pub tries: i64,
    resets_at: i64,
}

pub(crate) async fn sign_up(db: &Database, address: IpAddr, now: u64) -> Result<()> {
    charge_one(db, &format!("sign-up {}", network(address)), SIGN_UPS_PER_ADDRESS, now).await.map(drop)
}

pub(crate) async fn challenge(db: &Database, address: IpAddr, now: u64) -> Result<()> {
    charge_one(db, &format!("challenge {}", network(address)), CHALLENGES_PER_ADDRESS, now).await.map(drop)
}

pub(crate) async fn entry(db: &Database, address: IpAddr, now: u64) -> Result<()> {
    charge_one(db, &format!("entry {}", network(address)), ENTRIES_PER_ADDRESS, now).await.map(drop)
}

/// Counts by name, whether or not an account has it, so that refusals don't show which names exist.
pub(crate) async fn guess(
    db: &Database,
    guess: Guess<'_>,
    name_key: &str,
    address: IpAddr,
    now: u64,
) -> Result<Charge> {
    let network = network(address);
    let secret = match guess {
        Guess::Password(hash) => hash,
        Guess::RecoveryCode => "recovery",
    };
    // A refusal rolls everything back: it neither extends the wait nor counts against anyone else.
    let mut tx = db.begin().await?;
    let by_address = count(&mut tx, &format!("address {network}"), now).await?;
    by_address.at_most(GUESSES_PER_ADDRESS, now)?;
    let by_account = count(&mut tx, &format!("account {secret} {name_key}"), now).await?;
    // A recovery code is too long to guess, and is the owner's way in from a new browser during a siege.
    if matches!(guess, Guess::Password(_)) {
        by_account.at_most(PASSWORDS_PER_ACCOUNT, now)?;
    }
    let by_source = count(&mut tx, &format!("source {secret} {network} {name_key}"), now).await?;
    let is_under_siege = by_account.tries > GUESSES_PER_ACCOUNT;
    by_source.at_most(if is_under_siege { GUESSES_PER_SOURCE_UNDER_SIEGE } else { GUESSES_PER_SOURCE }, now)?;
    tx.commit().await?;
    Ok(Charge(vec![by_address, by_account, by_source]))
}

pub(crate) async fn known_browser(db: &Database, id: &str, now: u64) -> Result<Charge> {
    charge_one(db, &format!("browser {id}"), GUESSES_PER_SOURCE, now).await
}

/// A member asked for their password is counted by session, out of any stranger's reach.
pub(crate) async fn confirmation(db: &Database, member: &Member, now: u64) -> Result<Charge> {
    charge_one(db, &format!("session {}", member.device()), GUESSES_PER_SOURCE, now).await
}

pub(crate) async fn prune(db: &Database, now: u64) -> Result<u64> {
    let delete = sqlx::query("DELETE FROM throttles WHERE resets_at <= $1").bind(now.cast_signed());
    Ok(delete.execute(db.writer()).await?.rows_affected())
}

impl Charge {
    pub async fn refund(self, db: &Database) -> Result<()> {
        let mut tx = db.begin().await?;
        for counter in self.0 {
            sqlx::query("UPDATE throttles SET tries = tries - 1 WHERE key_hash = $1 AND resets_at = $2 AND tries > 0")
                .bind(counter.key_hash)
                .bind(counter.resets_at)
                .execute(&mut *tx)
                .await?;
        }
        Ok(tx.commit().await?)
    }
}

impl Counter {
    fn at_most(&self, limit: i64, now: u64) -> Result<()> {
        if self.tries <= limit {
            return Ok(());
        }
        Err(Error::Throttled { retry_after_seconds: (self.resets_at.cast_unsigned() - now).div_ceil(1000) })
    }
}

async fn charge_one(db: &Database, key: &str, limit: i64, now: u64) -> Result<Charge> {
    let mut tx = db.begin().await?;
    let counter = count(&mut tx, key, now).await?;
    counter.at_most(limit, now)?;
    tx.commit().await?;
    Ok(Charge(vec![counter]))
}

async fn count(tx: &mut AnyConnection, key: &str, now: u64) -> Result<Counter> {
    add(tx, key, 1, WINDOW_MS, now).await
}

pub(crate) async fn add(tx: &mut AnyConnection, key: &str, amount: i64, window_ms: u64, now: u64) -> Result<Counter> {
    // Hashed, because people type passwords into the name field.
    let key_hash = digest(key);
    let (tries, resets_at) = sqlx::query_as(
        "INSERT INTO throttles (key_hash, tries, resets_at) VALUES ($1, $4, $3)
         ON CONFLICT (key_hash) DO UPDATE SET
             tries = CASE WHEN throttles.resets_at <= $2 THEN $4 ELSE throttles.tries + $4 END,
             resets_at = CASE WHEN throttles.resets_at <= $2 THEN $3 ELSE throttles.resets_at END
         RETURNING tries, resets_at",
    )
    .bind(&key_hash)
    .bind(now.cast_signed())
    .bind((now + window_ms).cast_signed())
    .bind(amount)
    .fetch_one(tx)
    .await?;
    Ok(Counter { key_hash, tries, resets_at })
}

/// One subscriber holds a whole IPv6 /64.
pub(crate) fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => IpAddr::V6((address.to_bits() >> 64 << 64).into()),
        address => address,
    }
}
