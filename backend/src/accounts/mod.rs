//! Signing up and in, passwords, recovery and deletion.
//!
//! Hashing is too slow to do under a lock. So a secret is checked first, and the write that follows names the hash
//! that was checked: if that has changed in between, the write finds no row and is refused.
//!
//! A function that takes a [`FormKey`] takes effect once for that key and those arguments.

mod deletion;
mod known_browser;
mod name;
mod operating;
mod password;
mod recovery_code;
mod renaming;
mod repeat;

pub use deletion::delete;
pub(crate) use deletion::finish_deletions;
pub use known_browser::browser_proof;
pub(crate) use name::Name;
pub use operating::{Listing, Status, members, new_code, set_suspended, status};
use password::{check_password, confirm_password};
pub(crate) use renaming::check_not_removed;
pub use renaming::{can_rename, rename, replace_name};
use sqlx::AnyConnection;

use crate::disk::Payer;
pub use crate::limits::{PASSWORD_LENGTH, USERNAME_LENGTH as NAME_LENGTH};
use crate::secret::random_id;
use crate::sessions::{self, Session};
use crate::submission::Sent;
use crate::throttle::{self, Guess};
use crate::{Client, Database, Error, FormKey, Member, Result, Secret};

/// A session, and a recovery code that can't be looked up later.
#[derive(Clone, Debug)]
pub struct Welcome {
    pub session: Session,
    pub recovery_code: Secret,
}

/// Creates an account and signs it in.
pub async fn sign_up(
    db: &Database,
    name: &str,
    password: &str,
    client: Client<'_>,
    key: FormKey,
    now: u64,
) -> Result<Welcome> {
    let name = Name::parse(name)?;
    check_password(password, &name.key)?;
    let submission = key.submit(&["sign up", &name.key, password]);
    let work = async {
        let turn = db.hasher().turn().await?;
        throttle::sign_up(db, client.address, now).await?;
        let password_hash = turn.hash(password).await?;

        let (id, secrets) = (random_id(), submission.secrets());
        let recovery_code = recovery_code::derive(&secrets);
        let mut tx = db.begin().await?;
        Payer { address: client.address, now }.pay_for_account(db, &mut tx).await?;
        renaming::check_not_removed(&mut tx, &name).await?;
        let inserted = sqlx::query(
            "INSERT INTO accounts (id, name, name_key, password_hash, recovery_hash, created_at)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (name_key) DO NOTHING",
        )
        .bind(&id)
        .bind(&name.shown)
        .bind(&name.key)
        .bind(&password_hash)
        .bind(recovery_code::hash(recovery_code.expose()))
        .bind(now.cast_signed())
        .execute(&mut *tx)
        .await?;
        if inserted.rows_affected() == 0 {
            return Err(Error::NameTaken);
        }
        repeat::record(&mut tx, &submission, &id, &password_hash, now).await?;
        let session = sessions::start(&mut tx, id, name.shown, client, &secrets, now).await?;
        tx.commit().await?;
        Ok(Welcome { session, recovery_code })
    };
    welcome(db, submission.once(db, work).await?, now).await
}

/// Starts a session. A wrong name and a wrong password get the same answer, at the same cost.
pub async fn sign_in(
    db: &Database,
    name: &str,
    password: &str,
    client: Client<'_>,
    key: FormKey,
    now: u64,
) -> Result<Session> {
    let name_key = Name::key_of(name);
    let submission = key.submit(&["sign in", &name_key, password]);
    if let Some(receipt) = submission.receipt(db).await?
        && repeat::session(db, &receipt, now).await?.is_none()
    {
        submission.void(db, &receipt).await?;
    }
    let work = async {
        let turn = db.hasher().turn().await?;
        let select = sqlx::query_scalar("SELECT password_hash FROM accounts WHERE name_key = $1").bind(&name_key);
        let password_hash: Option<String> = select.fetch_optional(db.reader()).await?;
        let proof = client.proof.zip(password_hash.as_deref());
        let charge = match proof.and_then(|(proof, hash)| known_browser::check(proof, hash)) {
            Some(browser) => throttle::known_browser(db, browser, now).await?,
            None => {
                let guess = Guess::Password(password_hash.as_deref().unwrap_or_default());
                throttle::guess(db, guess, &name_key, client.address, now).await?
            }
        };
        let is_right = turn.verify(password, password_hash.as_deref()).await?;
        let password_hash = password_hash.filter(|_| is_right).ok_or(Error::WrongCredentials)?;
        charge.refund(db).await?;

        let mut tx = db.begin().await?;
        // This only holds the row, so that a racing change of password either ends this session or prevents it.
        let hold = sqlx::query_as(
            "UPDATE accounts SET name = name WHERE name_key = $1 AND password_hash = $2 RETURNING id, name",
        );
        let held = hold.bind(&name_key).bind(&password_hash).fetch_optional(&mut *tx).await?;
        let (id, name): (String, String) = held.ok_or(Error::WrongCredentials)?;
        repeat::record(&mut tx, &submission, &id, &password_hash, now).await?;
        let session = sessions::start(&mut tx, id, name, client, &submission.secrets(), now).await?;
        tx.commit().await?;
        Ok(session)
    };
    match submission.once(db, work).await? {
        Sent::First(session) => Ok(session),
        Sent::Again(receipt) => repeat::session(db, &receipt, now).await?.ok_or(Error::SignedOut),
    }
}

/// Sets a new password, and ends the member's other sessions.
pub async fn change_password(
    db: &Database,
    member: &Member,
    current: &str,
    new: &str,
    key: FormKey,
    now: u64,
) -> Result<()> {
    check_password(new, &Name::key_of(member.name()))?;
    let submission = key.submit(&["change password", member.id(), current, new]);
    if let Some(receipt) = submission.receipt(db).await?
        && !repeat::stands(db, &receipt, now).await?
    {
        submission.void(db, &receipt).await?;
    }
    let work = async {
        let turn = db.hasher().turn().await?;
        let current_hash = confirm_password(db, &turn, member, current, now).await?;
        let new_hash = turn.hash(new).await?;

        let mut tx = db.begin().await?;
        let update = sqlx::query("UPDATE accounts SET password_hash = $3 WHERE id = $1 AND password_hash = $2");
        if update.bind(member.id()).bind(current_hash).bind(&new_hash).execute(&mut *tx).await?.rows_affected() == 0 {
            return Err(Error::WrongPassword);
        }
        repeat::record(&mut tx, &submission, member.id(), &new_hash, now).await?;
        sessions::end_others(&mut tx, member).await?;
        Ok(tx.commit().await?)
    };
    submission.once(db, work).await.map(drop)
}

/// Issues a recovery code in place of one that is lost or has leaked.
pub async fn replace_recovery_code(
    db: &Database,
    member: &Member,
    password: &str,
    key: FormKey,
    now: u64,
) -> Result<Secret> {
    let submission = key.submit(&["replace code", member.id(), password]);
    let work = async {
        let password_hash = confirm_password(db, &db.hasher().turn().await?, member, password, now).await?;
        let code = recovery_code::derive(&submission.secrets());
        let mut tx = db.begin().await?;
        let update = sqlx::query("UPDATE accounts SET recovery_hash = $3 WHERE id = $1 AND password_hash = $2");
        let update = update.bind(member.id()).bind(&password_hash).bind(recovery_code::hash(code.expose()));
        if update.execute(&mut *tx).await?.rows_affected() == 0 {
            return Err(Error::WrongPassword);
        }
        repeat::record(&mut tx, &submission, member.id(), &password_hash, now).await?;
        tx.commit().await?;
        Ok(code)
    };
    match submission.once(db, work).await? {
        Sent::First(code) => Ok(code),
        Sent::Again(receipt) => repeat::code(db, &receipt, now).await,
    }
}

/// Spends the recovery code on a new password, a new code and a new session, and ends all other sessions.
pub async fn reset_password(
    db: &Database,
    name: &str,
    code: &str,
    new_password: &str,
    client: Client<'_>,
    key: FormKey,
    now: u64,
) -> Result<Welcome> {
    let (name_key, code_hash) = (Name::key_of(name), recovery_code::hash(code));
    check_password(new_password, &name_key)?;
    let submission = key.submit(&["reset password", &name_key, &code_hash, new_password]);
    let work = async {
        let turn = db.hasher().turn().await?;
        let charge = throttle::guess(db, Guess::RecoveryCode, &name_key, client.address, now).await?;
        let id: String = sqlx::query_scalar("SELECT id FROM accounts WHERE name_key = $1 AND recovery_hash = $2")
            .bind(&name_key)
            .bind(&code_hash)
            .fetch_optional(db.reader())
            .await?
            .ok_or(Error::WrongRecoveryCode)?;
        charge.refund(db).await?;
        let password_hash = turn.hash(new_password).await?;

        let secrets = submission.secrets();
        let recovery_code = recovery_code::derive(&secrets);
        let mut tx = db.begin().await?;
        let name = sqlx::query_scalar(
            "UPDATE accounts SET password_hash = $3, recovery_hash = $4 WHERE id = $1 AND recovery_hash = $2
             RETURNING name",
        )
        .bind(&id)
        .bind(&code_hash)
        .bind(&password_hash)
        .bind(recovery_code::hash(recovery_code.expose()))
        .fetch_optional(&mut *tx)
        .await?
        .ok_or(Error::WrongRecoveryCode)?;
        repeat::record(&mut tx, &submission, &id, &password_hash, now).await?;
        let session = sessions::start(&mut tx, id, name, client, &secrets, now).await?;
        sessions::end_others(&mut tx, &session.member).await?;
        tx.commit().await?;
        Ok(Welcome { session, recovery_code })
    };
    welcome(db, submission.once(db, work).await?, now).await
}

/// In a serial transaction, the account then lasts until the commit.
pub(crate) async fn check_exists(tx: &mut AnyConnection, member: &Member) -> Result<()> {
    let select = sqlx::query("SELECT id FROM accounts WHERE id = $1 AND is_deleted = 0").bind(member.id());
    select.fetch_optional(tx).await?.map(drop).ok_or(Error::AccountDeleted)
}

/// Whether there is no account with this id, though it wasn't deleted: a restore has taken it away.
pub async fn is_lost(db: &Database, id: &str) -> Result<bool> {
    let select = sqlx::query(
        "SELECT id FROM accounts WHERE id = $1 UNION ALL SELECT account_id FROM orphaned_sessions WHERE account_id = $1",
    );
    let is_id = id.bytes().all(|digit| digit.is_ascii_hexdigit());
    Ok(is_id && select.bind(id).fetch_optional(db.reader()).await?.is_none())
}

/// The id of the account with this username.
pub(crate) async fn id_of(tx: &mut AnyConnection, name: &str) -> Result<String> {
    let select = sqlx::query_scalar("SELECT id FROM accounts WHERE name_key = $1").bind(Name::key_of(name));
    select.fetch_optional(tx).await?.ok_or(Error::NoSuchMember)
}

pub(crate) async fn created_at(db: &Database, member: &Member) -> Result<u64> {
    let select = sqlx::query_scalar("SELECT created_at FROM accounts WHERE id = $1 AND is_deleted = 0");
    select.bind(member.id()).fetch_optional(db.reader()).await?.map(i64::cast_unsigned).ok_or(Error::AccountDeleted)
}

async fn welcome(db: &Database, sent: Sent<Welcome>, now: u64) -> Result<Welcome> {
    match sent {
        Sent::First(welcome) => Ok(welcome),
        Sent::Again(receipt) => {
            let session = repeat::session(db, &receipt, now).await?.ok_or(Error::AlreadyDone)?;
            Ok(Welcome { session, recovery_code: repeat::code(db, &receipt, now).await? })
        }
    }
}
