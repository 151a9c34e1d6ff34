//! Argon2id, rationed so that a flood of sign-ins can't take the processor or the memory from play.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use unicode_normalization::UnicodeNormalization;

use crate::queue::{self, Queue};
use crate::{Error, Result};

const QUEUE_LENGTH: usize = 64;

pub(crate) struct Hasher(Queue);

impl Hasher {
    pub fn new() -> Self {
        Self(Queue::on_spare_cores(QUEUE_LENGTH))
    }

    /// Take a turn before touching the database: a refusal then costs the player none of their tries.
    pub async fn turn(&self) -> Result<Turn> {
        self.0.turn().await.map(Turn)
    }
}

/// The right to hash, which takes 19 MiB.
pub(crate) struct Turn(queue::Turn);

impl Turn {
    pub async fn hash(&self, password: &str) -> Result<String> {
        let hash = self.run(password, |password| Argon2::default().hash_password(password).map(|it| it.to_string()));
        hash.await?.map_err(Error::internal)
    }

    /// With no hash to match, this does the same work and says no, so timing doesn't show which names exist.
    pub async fn verify(&self, password: &str, hash: Option<&str>) -> Result<bool> {
        let Some(hash) = hash else { return self.hash(password).await.map(|_| false) };
        let hash = PasswordHash::new(hash).map_err(Error::internal)?;
        self.run(password, move |password| Argon2::default().verify_password(password, &hash).is_ok()).await
    }

    async fn run<T>(&self, password: &str, work: impl FnOnce(&[u8]) -> T + Send + 'static) -> Result<T>
    where
        T: Send + 'static,
    {
        let password = password.to_owned();
        // Keyboards differ in how they encode accents.
        self.0.run(move || work(password.nfkc().collect::<String>().as_bytes())).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_hash_has_the_stated_cost() {
        let hash = Hasher::new().turn().await.unwrap().hash("a password").await.unwrap();
        assert!(hash.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"));
    }
}
