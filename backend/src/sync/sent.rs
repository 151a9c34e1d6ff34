//! One uploaded game: checking it, and merging it with the stored copy.

use std::sync::{Arc, LazyLock};

use engine::{Attempt, Waypoint};
use quick_cache::sync::Cache;
use serde::de::DeserializeSeed;
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

use crate::games::Prepared;
use crate::limits::MAX_GAME_BYTES;
use crate::replay::{self, PLAUSIBLE_BYTES, REPLAYING_IS_SLOWER_BY};
use crate::{Error, GameProblem, Result};

/// Digests of a very long game together with an upload that adds nothing to it. With these, a request that is sent
/// again gets past what it has saved without replaying it.
static ABSORBED: LazyLock<Cache<[u8; 32], ()>> = LazyLock::new(|| Cache::new(4_096));

#[derive(Clone)]
pub(super) struct Sent {
    /// Its place in the request.
    pub index: usize,
    pub attempt: Arc<Attempt>,
    /// Where its play has got to.
    pub waypoint: Arc<Waypoint>,
    bytes: usize,
    /// It was merged from several copies in the request, so the browser may lack the result.
    is_combined: bool,
}

pub(super) struct Merged {
    /// Nothing if the stored copy had it all.
    pub changed: Option<Prepared>,
    /// The browser has just what is stored.
    pub is_as_sent: bool,
    /// Its first move is news, or came earlier than the stored copy said.
    pub has_begun: bool,
    /// The size of the stored copy, if that is very long and had to be replayed.
    pub toil: usize,
}

impl Sent {
    pub async fn parse(index: usize, json: Box<RawValue>, mut waypoint: Waypoint) -> Result<Self> {
        let bytes = json.get().len();
        if bytes > MAX_GAME_BYTES {
            return Err(Error::Game { index, problem: GameProblem::TooLarge });
        }
        let invalid = move |cause| Error::Game { index, problem: GameProblem::Invalid(Error::quote(cause)) };
        replay::run(bytes, move || {
            let attempt = read_through(&mut waypoint, json.get()).map_err(invalid)?.into();
            Ok(Self { index, bytes, attempt, waypoint: waypoint.into(), is_combined: false })
        })
        .await
    }

    /// Takes in another copy from the same request.
    pub fn combine(&mut self, other: &Self) -> Result<()> {
        other.merge_into(Arc::make_mut(&mut self.attempt))?;
        self.bytes += other.bytes;
        self.is_combined = true;
        Ok(())
    }

    /// The waypoint is where the stored copy's play had got to, if that is known.
    pub async fn merge_with(self, stored: Option<String>, waypoint: Waypoint) -> Result<Merged> {
        let bytes = self.bytes + stored.as_ref().map_or(0, String::len);
        match stored {
            None => {
                let has_begun = first_move(&self.attempt).is_some();
                replay::run(bytes, move || Ok(self.merged(Some(Prepared::new(&self.attempt)?), true, has_begun))).await
            }
            Some(stored) if stored.len() > PLAUSIBLE_BYTES => self.merge_with_very_long(stored, bytes).await,
            Some(stored) => replay::run(bytes, move || self.merge_with_copy(&stored, waypoint)).await,
        }
    }

    pub fn refuse(&self, problem: GameProblem) -> Error {
        Error::Game { index: self.index, problem }
    }

    fn merge_with_copy(&self, stored: &str, mut waypoint: Waypoint) -> Result<Merged> {
        let stored = read_through(&mut waypoint, stored).map_err(Error::internal)?;
        let mut merged = stored.clone();
        self.merge_into(&mut merged)?;
        let changed = (merged != stored).then(|| Prepared::new(&merged)).transpose()?;
        Ok(self.merged(changed, merged == *self.attempt, first_move(&stored) != first_move(&merged)))
    }

    /// What was absorbed before doesn't wait in the slow queue, or a repeated request might never get past it.
    async fn merge_with_very_long(self, stored: String, bytes: usize) -> Result<Merged> {
        let attempt = self.attempt.clone();
        let (before, stored, sent) = replay::run(bytes / REPLAYING_IS_SLOWER_BY, move || {
            let sent = serde_json::to_string(&*attempt).map_err(Error::internal)?;
            Ok((digest(&stored, &sent), stored, sent))
        })
        .await?;
        if ABSORBED.get(&before).is_some() {
            return Ok(self.merged(None, stored == sent, false));
        }
        replay::run(bytes, move || {
            let merged = self.merge_with_copy(&stored, Waypoint::default())?;
            ABSORBED.insert(merged.changed.as_ref().map_or(before, |changed| digest(&changed.json, &sent)), ());
            Ok(Merged { toil: stored.len(), ..merged })
        })
        .await
    }

    fn merged(&self, changed: Option<Prepared>, is_same: bool, has_begun: bool) -> Merged {
        Merged { changed, is_as_sent: is_same && !self.is_combined, has_begun, toil: 0 }
    }

    fn merge_into(&self, attempt: &mut Attempt) -> Result<()> {
        attempt.merge(&self.attempt).map_err(|cause| self.refuse(GameProblem::Conflict(cause)))
    }
}

/// Nothing for a game that can't be an entry.
fn first_move(attempt: &Attempt) -> Option<u64> {
    engine::entry([&attempt.summary()]).map(|game| game.first_move_at)
}

fn digest(stored: &str, sent: &str) -> [u8; 32] {
    Sha256::new().chain_update(stored).chain_update(sent).finalize().into()
}

fn read_through(waypoint: &mut Waypoint, json: &str) -> serde_json::Result<Attempt> {
    waypoint.deserialize(&mut serde_json::Deserializer::from_str(json))
}
