//! What may be a username or a password.

use unicode_normalization::UnicodeNormalization;

use crate::limits::{PASSWORD_LENGTH, USERNAME_LENGTH};
use crate::{Error, Result};

/// What a guesser would try within one address's allowance.
const FIRST_GUESSES: &[&str] =
    &["password", "password1", "12345678", "123456789", "1234567890", "qwertyuiop", "iloveyou", "solitaire"];
/// Unicode calls these Hangul fillers letters, but they are blank.
const BLANK_LETTERS: [char; 2] = ['\u{115f}', '\u{1160}'];

/// A valid username.
pub(super) struct Name {
    pub shown: String,
    /// The same for names that differ only in letter case.
    pub key: String,
}

impl Name {
    pub fn parse(typed: &str) -> Result<Self> {
        let normal: String = typed.nfkc().collect();
        let shown = normal.split_whitespace().collect::<Vec<_>>().join(" ");
        if !USERNAME_LENGTH.contains(&shown.chars().count()) {
            return Err(Error::NameLength);
        }
        let is_letter = |c: char| c.is_alphanumeric() && !BLANK_LETTERS.contains(&c);
        if !shown.starts_with(is_letter) || !shown.chars().all(|c| is_letter(c) || " .-_".contains(c)) {
            return Err(Error::NameCharacters);
        }
        Ok(Self { key: fold_case(&shown), shown })
    }

    /// The key to look up. An invalid name gets one that no account has, and so fails like any unknown name.
    pub fn key_of(typed: &str) -> String {
        Self::parse(typed).map(|name| name.key).unwrap_or_default()
    }
}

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

/// Going by way of upper case also matches ß with SS.
fn fold_case(text: &str) -> String {
    text.to_lowercase().to_uppercase().to_lowercase()
}
