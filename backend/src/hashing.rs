//! Argon2id, rationed so that a flood of sign-ins can't take the processor or the memory from play.

use std::sync::Arc;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use unicode_normalization::UnicodeNormalization;

use crate::{Error, Result};

/// Each hash takes 19 MiB.
const MOST_AT_ONCE: usize = 4;
const QUEUE_LENGTH: usize = 64;

#[derive(Clone)]
pub(crate) struct Hasher {
    running: Arc<Semaphore>,
    waiting: Arc<Semaphore>,
}

impl Hasher {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self::with_room((cores / 2).clamp(1, MOST_AT_ONCE), QUEUE_LENGTH)
    }

    fn with_room(running: usize, waiting: usize) -> Self {
        Self { running: Arc::new(Semaphore::new(running)), waiting: Arc::new(Semaphore::new(waiting)) }
    }

    /// Waits in the queue, or refuses at once if it is full. Take a turn before touching the database: a flood
    /// then waits here and not ahead of saves, and a refusal costs the player none of their tries.
    pub async fn turn(&self) -> Result<Turn> {
        let _place = self.waiting.try_acquire().map_err(|_| Error::Busy)?;
        Ok(Turn(Arc::new(self.running.clone().acquire_owned().await.map_err(Error::internal)?)))
    }
}

/// The right to hash.
pub(crate) struct Turn(Arc<OwnedSemaphorePermit>);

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
        let (permit, password) = (self.0.clone(), password.to_owned());
        let task = tokio::task::spawn_blocking(move || {
            // A cancelled request can't stop the work, so the work holds the turn.
            let _permit = permit;
            // Keyboards differ in how they encode accents.
            work(password.nfkc().collect::<String>().as_bytes())
        });
        task.await.map_err(Error::internal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_full_queue_refuses_at_once_and_then_recovers() {
        let hasher = Hasher::with_room(1, 1);
        let first = hasher.turn().await.unwrap();
        let (second, third) = tokio::join!(biased; hasher.turn(), async {
            let third = hasher.turn().await;
            drop(first);
            third
        });
        assert_eq!(third.err(), Some(Error::Busy));
        assert!(second.unwrap().hash("a password").await.unwrap().starts_with("$argon2id$v=19$m=19456,t=2,p=1$"));
        assert!(hasher.turn().await.is_ok());
    }
}
