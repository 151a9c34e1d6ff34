//! Who is signed in, and on which devices.

use std::net::IpAddr;
use words::tr;

use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;

use crate::database::Given;
use crate::secret::{digest, random_id};
use crate::submission::Source;
use crate::{Database, Error, Result, Secret, user_agent};

/// A session ends after this long unused.
pub const LIFETIME_MS: u64 = 90 * 24 * 60 * 60 * 1000;
/// Use is noted only this often, so that most requests write nothing.
const RENEWAL_MS: u64 = 60 * 60 * 1000;
/// A sign-in past this many ends the session longest unused.
const MAX_DEVICES: i64 = 100;

/// Where a request came from.
#[derive(Clone, Copy, Debug)]
pub struct Client<'a> {
    pub address: IpAddr,
    pub user_agent: &'a str,
    /// That the browser has signed in before.
    pub proof: Option<&'a str>,
}

/// Proof that a request comes from a signed-in player.
#[derive(Clone, Debug)]
pub struct Member {
    id: String,
    name: String,
    device: String,
    was_renewed: bool,
}

impl Member {
    /// The account's public id: 16 hexadecimal digits.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The username, in the letter case given at sign-up.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The [`Device::id`] of this session.
    pub fn device(&self) -> &str {
        &self.device
    }

    /// Whether this request extended the session, so that its cookie should be extended too.
    pub fn was_renewed(&self) -> bool {
        self.was_renewed
    }
}

/// A session just begun. Only the token's hash is stored.
#[derive(Clone, Debug)]
pub struct Session {
    pub member: Member,
    pub token: Secret,
}

/// A session as its owner sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Device {
    pub id: String,
    /// Such as "Firefox on Linux".
    pub label: String,
    pub signed_in_at: u64,
    /// Up to an hour behind.
    pub last_seen_at: u64,
    pub is_current: bool,
}

impl Device {
    /// The label, in the language being spoken.
    pub fn name(&self) -> String {
        match user_agent::parts(&self.label) {
            (Some(browser), Some(system)) => tr!(AccountBrowserOnSystem, browser, system),
            (None, Some(system)) => tr!(AccountUnknownBrowserOnSystem, system),
            (Some(browser), None) => browser.to_owned(),
            (None, None) => tr!(AccountUnknownBrowser),
        }
    }
}

/// Whose token this is, unless it is unknown or expired, or they are suspended.
pub async fn member(db: &Database, token: &str, now: u64) -> Result<Option<Member>> {
    static SELECT: Given = Given {
        columns: "token_hash TEXT, expiry_line BIGINT",
        sql: "SELECT a.id, a.name, s.id, last_seen_at, place
              FROM given JOIN sessions s USING (token_hash) JOIN accounts a ON a.id = account_id
              WHERE last_seen_at > expiry_line AND is_suspended = 0",
    };
    let token_hash = digest(token);
    let row: Option<(String, String, String, i64)> = db.look_up(&SELECT, (&token_hash, expiry_line(now))).await?;
    let Some((id, name, device, last_seen_at)) = row else { return Ok(None) };
    let is_due = now >= last_seen_at.cast_unsigned() + RENEWAL_MS;
    // A failure is logged and no more, so that a full disk doesn't sign everyone out.
    let was_renewed = is_due && renew(db, &token_hash, now).await.is_ok();
    Ok(Some(Member { id, name, device, was_renewed }))
}

/// The id of the account, if this token's session ended because that was deleted.
pub async fn deleted_account(db: &Database, token: &str) -> Result<Option<String>> {
    let select = sqlx::query_scalar("SELECT account_id FROM orphaned_sessions WHERE token_hash = $1");
    Ok(select.bind(digest(token)).fetch_optional(db.reader()).await?)
}

/// The member's sessions: this one, then the most recently seen.
pub async fn devices(db: &Database, member: &Member, now: u64) -> Result<Vec<Device>> {
    let rows: Vec<(String, String, i64, i64)> = sqlx::query_as(
        "SELECT id, label, created_at, last_seen_at FROM sessions WHERE account_id = $1 AND last_seen_at > $2
         ORDER BY id = $3 DESC, last_seen_at DESC, id",
    )
    .bind(member.id())
    .bind(expiry_line(now))
    .bind(member.device())
    .fetch_all(db.reader())
    .await?;
    let devices = rows.into_iter().map(|(id, label, created_at, last_seen_at)| Device {
        is_current: id == member.device,
        id,
        label,
        signed_in_at: created_at.cast_unsigned(),
        last_seen_at: last_seen_at.cast_unsigned(),
    });
    Ok(devices.collect())
}

/// Ends this session.
pub async fn sign_out(db: &Database, member: &Member) -> Result<()> {
    sign_out_device(db, member, member.device()).await
}

/// Ends one of the member's sessions. Any other id does nothing.
pub async fn sign_out_device(db: &Database, member: &Member, device: &str) -> Result<()> {
    // PostgreSQL fails on text with a NUL in it.
    if device.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        let delete = sqlx::query("DELETE FROM sessions WHERE account_id = $1 AND id = $2");
        delete.bind(member.id()).bind(device).execute(db.writer()).await?;
    }
    Ok(())
}

/// Ends all the member's sessions but this one.
pub async fn sign_out_others(db: &Database, member: &Member) -> Result<()> {
    end_others(&mut *db.writer().acquire().await?, member).await
}

pub(crate) async fn end_others(tx: &mut AnyConnection, member: &Member) -> Result<()> {
    let delete = sqlx::query("DELETE FROM sessions WHERE account_id = $1 AND id <> $2");
    delete.bind(member.id()).bind(member.device()).execute(tx).await?;
    Ok(())
}

/// Ends the sessions of an account that is being deleted, and notes them for [`deleted_account`].
pub(crate) async fn orphan(tx: &mut AnyConnection, member: &Member, now: u64) -> Result<()> {
    let insert = sqlx::query(
        "INSERT INTO orphaned_sessions (token_hash, account_id, ended_at)
         SELECT token_hash, account_id, $2 FROM sessions WHERE account_id = $1",
    );
    insert.bind(member.id()).bind(now.cast_signed()).execute(&mut *tx).await?;
    sqlx::query("DELETE FROM sessions WHERE account_id = $1").bind(member.id()).execute(tx).await?;
    Ok(())
}

pub(crate) fn token(secrets: &Source) -> Secret {
    Secret(hex::encode(secrets.bytes::<32>("session")))
}

/// The caller has checked who this is, and holds the account's row.
pub(crate) async fn start(
    tx: &mut AnyConnection,
    account_id: String,
    name: String,
    client: Client<'_>,
    secrets: &Source,
    now: u64,
) -> Result<Session> {
    let suspended = sqlx::query("SELECT id FROM accounts WHERE id = $1 AND is_suspended = 1").bind(&account_id);
    if suspended.fetch_optional(&mut *tx).await?.is_some() {
        return Err(Error::Suspended);
    }
    sqlx::query(
        "DELETE FROM sessions WHERE account_id = $1 AND id NOT IN
             (SELECT id FROM sessions WHERE account_id = $1 ORDER BY last_seen_at DESC LIMIT $2)",
    )
    .bind(&account_id)
    .bind(MAX_DEVICES - 1)
    .execute(&mut *tx)
    .await?;

    let token = token(secrets);
    let member = Member { id: account_id, name, device: random_id(), was_renewed: false };
    sqlx::query(
        "INSERT INTO sessions (token_hash, account_id, id, label, created_at, last_seen_at)
         VALUES ($1, $2, $3, $4, $5, $5)",
    )
    .bind(digest(token.expose()))
    .bind(member.id())
    .bind(member.device())
    .bind(user_agent::label(client.user_agent))
    .bind(now.cast_signed())
    .execute(tx)
    .await?;
    Ok(Session { member, token })
}

pub(crate) async fn prune(db: &Database, now: u64) -> Result<u64> {
    let expired = sqlx::query("DELETE FROM sessions WHERE last_seen_at <= $1").bind(expiry_line(now));
    let orphaned = sqlx::query("DELETE FROM orphaned_sessions WHERE ended_at <= $1").bind(expiry_line(now));
    Ok(expired.execute(db.writer()).await?.rows_affected() + orphaned.execute(db.writer()).await?.rows_affected())
}

async fn renew(db: &Database, token_hash: &str, now: u64) -> Result<()> {
    let update = sqlx::query("UPDATE sessions SET last_seen_at = $2 WHERE token_hash = $1 AND last_seen_at < $2");
    update.bind(token_hash).bind(now.cast_signed()).execute(db.writer()).await?;
    Ok(())
}

/// Sessions last seen at or before this have expired.
fn expiry_line(now: u64) -> i64 {
    now.cast_signed() - LIFETIME_MS.cast_signed()
}
