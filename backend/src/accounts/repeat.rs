//! What an account's form gets when it is sent again: what it gave before, for as long as that is still true.

use sqlx::AnyConnection;

use super::recovery_code;
use crate::day::MINUTE_MS;
use crate::secret::digest;
use crate::sessions::{self, Session};
use crate::submission::{Receipt, Submission};
use crate::{Database, Error, Result, Secret};

/// After this, a page left in a browser's history gives nothing away.
const REPEATABLE_MS: u64 = 60 * MINUTE_MS;

/// `password_hash` is the account's once the form has taken effect.
pub(super) async fn record(
    tx: &mut AnyConnection,
    submission: &Submission,
    account_id: &str,
    password_hash: &str,
    now: u64,
) -> Result<()> {
    submission.record(tx, account_id, &digest(password_hash), now).await
}

/// Whether the receipt is recent, and the password is as the form left it.
pub(super) async fn stands(db: &Database, receipt: &Receipt, now: u64) -> Result<bool> {
    let select = sqlx::query_scalar("SELECT password_hash FROM accounts WHERE id = $1").bind(&receipt.account_id);
    let hash: Option<String> = select.fetch_optional(db.reader()).await?;
    Ok(now < receipt.made_at + REPEATABLE_MS && hash.is_some_and(|hash| digest(&hash) == receipt.outcome))
}

/// The session that the form began, unless that has ended.
pub(super) async fn session(db: &Database, receipt: &Receipt, now: u64) -> Result<Option<Session>> {
    if !stands(db, receipt, now).await? {
        return Ok(None);
    }
    let token = sessions::token(&receipt.secrets);
    Ok(sessions::member(db, token.expose(), now).await?.map(|member| Session { member, token }))
}

/// The recovery code that the form gave, unless that has been replaced.
pub(super) async fn code(db: &Database, receipt: &Receipt, now: u64) -> Result<Secret> {
    let code = recovery_code::derive(&receipt.secrets);
    let select = sqlx::query("SELECT id FROM accounts WHERE id = $1 AND recovery_hash = $2");
    let select = select.bind(&receipt.account_id).bind(recovery_code::hash(code.expose()));
    let is_current = select.fetch_optional(db.reader()).await?.is_some();
    if is_current && stands(db, receipt, now).await? { Ok(code) } else { Err(Error::AlreadyDone) }
}
