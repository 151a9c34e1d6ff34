//! What may be a new password, and the hash of a member's present one. An older password still signs in.

use passwords::analyzer::is_common_password;

use super::name::fold_case;
use crate::hashing::Turn;
use crate::limits::PASSWORD_LENGTH;
use crate::{Database, Error, Member, Result, throttle};

pub(super) fn check_password(password: &str, name_key: &str) -> Result<()> {
    if !PASSWORD_LENGTH.contains(&password.chars().count()) {
        return Err(Error::PasswordLength);
    }
    let folded = fold_case(password);
    let is_one_character = folded.chars().min() == folded.chars().max();
    if is_one_character || folded == name_key || is_common_password(password) || is_common_password(&folded) {
        return Err(Error::PasswordGuessable);
    }
    Ok(())
}

pub(super) async fn stored_hash(db: &Database, member: &Member) -> Result<String> {
    let select = sqlx::query_scalar("SELECT password_hash FROM accounts WHERE id = $1 AND is_deleted = 0");
    select.bind(member.id()).fetch_optional(db.reader()).await?.ok_or(Error::AccountDeleted)
}

/// Returns the hash that the password matched.
pub(super) async fn confirm_password(
    db: &Database,
    turn: &Turn,
    member: &Member,
    password: &str,
    now: u64,
) -> Result<String> {
    let charge = throttle::confirmation(db, member, now).await?;
    let hash = stored_hash(db, member).await?;
    if !turn.verify(password, Some(&hash)).await? {
        return Err(Error::WrongPassword);
    }
    charge.refund(db).await?;
    Ok(hash)
}
