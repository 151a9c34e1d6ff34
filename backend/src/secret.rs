//! Random values, and the digests that are stored in their place.

use std::fmt;

use sha2::{Digest, Sha256};

use crate::{Error, Result};

/// A session token or recovery code, which can't reach a log by accident.
#[derive(Clone)]
pub struct Secret(pub(crate) String);

impl Secret {
    /// The text to hand to its owner.
    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

pub(crate) fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system supplies random bytes");
    bytes
}

/// 16 hexadecimal digits.
pub(crate) fn random_id() -> String {
    hex::encode(random::<8>())
}

/// Turns away text that can't be an id, since PostgreSQL fails on some, such as a NUL, instead of finding nothing.
pub(crate) fn checked_id(text: &str) -> Result<&str> {
    if text.bytes().all(|byte| byte.is_ascii_hexdigit()) { Ok(text) } else { Err(Error::NotFound) }
}

/// A fast hash, which is enough for secrets too random to guess.
pub(crate) fn digest(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}
