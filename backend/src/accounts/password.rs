//! What may be a password.

use super::name::fold_case;
use crate::limits::PASSWORD_LENGTH;
use crate::{Error, Result};

/// What a guesser would try within one address's allowance.
const FIRST_GUESSES: &[&str] =
    &["password", "password1", "12345678", "123456789", "1234567890", "qwertyuiop", "iloveyou", "solitaire"];

pub(super) fn check_password(password: &str, name_key: &str) -> Result<()> {
    if !PASSWORD_LENGTH.contains(&password.chars().count()) {
        return Err(Error::PasswordLength);
    }
    let folded = fold_case(password);
    let is_one_character = folded.chars().min() == folded.chars().max();
    if is_one_character || folded == name_key || FIRST_GUESSES.contains(&folded.as_str()) {
        return Err(Error::PasswordGuessable);
    }
    Ok(())
}
