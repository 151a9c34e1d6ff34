//! What may be a password. It is asked only of a new one, so an older password still signs in.

use passwords::analyzer::is_common_password;

use super::name::fold_case;
use crate::limits::PASSWORD_LENGTH;
use crate::{Error, Result};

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
