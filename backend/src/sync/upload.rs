//! Checking, merging and storing what a browser sent. All replaying is done before the write lock is taken.

use std::collections::HashSet;
use std::sync::Arc;

use engine::Attempt;
use protocol::settings::Settings;
use protocol::sync::MAX_GAMES_PER_REQUEST;
use serde_json::value::RawValue;

use super::head::Head;
use crate::games::{self, Prepared};
use crate::limits::{MAX_BYTES_PER_ACCOUNT, MAX_GAME_BYTES, MAX_GAMES_PER_ACCOUNT};
use crate::{Database, Error, GameProblem, Member, Result, daily, replay, settings};

/// A round is lost only to another write to the same account, so this many requests at once all succeed.
const MAX_ROUNDS: usize = 32;

pub(super) struct Upload {
    /// One for each attempt id.
    games: Vec<Sent>,
    pub settings: Settings,
}

#[derive(Clone)]
struct Sent {
    index: usize,
    bytes: usize,
    attempt: Arc<Attempt>,
    /// It was merged from several copies in the request, so the browser may lack the result.
    is_combined: bool,
}

/// Where an upload left the account.
pub(super) struct Saved {
    pub revision: i64,
    /// The revisions of games that are stored just as they were sent, and so need not go back.
    pub as_sent: HashSet<i64>,
}

/// The writes that take an account from one head to the next.
struct Plan {
    head: Head,
    games: Vec<(i64, Prepared)>,
    /// The games that become daily entries, if their deals are daily ones.
    contenders: Vec<daily::Standing>,
    /// The games that a daily leaderboard follows.
    followed: Vec<daily::Standing>,
    settings: Settings,
    as_sent: HashSet<i64>,
}

struct Merged {
    /// Nothing if the stored copy had it all.
    changed: Option<Prepared>,
    is_as_sent: bool,
    /// It has play in it, and the stored copy, if any, had none.
    has_begun: bool,
}

impl Upload {
    pub async fn read(raw_games: Vec<Box<RawValue>>, settings: Settings) -> Result<Self> {
        if raw_games.len() > MAX_GAMES_PER_REQUEST {
            return Err(Error::TooManyGames);
        }
        let mut games: Vec<Sent> = Vec::new();
        for (index, json) in raw_games.into_iter().enumerate() {
            let sent = Sent::parse(index, json).await?;
            match games.iter_mut().find(|earlier| earlier.attempt.id() == sent.attempt.id()) {
                Some(earlier) => {
                    sent.merge_into(Arc::make_mut(&mut earlier.attempt))?;
                    earlier.bytes += sent.bytes;
                    earlier.is_combined = true;
                }
                None => games.push(sent),
            }
        }
        Ok(Self { games, settings })
    }

    pub async fn save(&self, db: &Database, member: &Member, mut head: Head) -> Result<Saved> {
        for _ in 0..MAX_ROUNDS {
            let plan = self.plan(db, member, head).await?;
            if plan.head.revision == head.revision || plan.commit(db, member, head).await? {
                return Ok(Saved { revision: plan.head.revision, as_sent: plan.as_sent });
            }
            head = Head::read(db, member).await?;
        }
        Err(Error::Busy)
    }

    async fn plan(&self, db: &Database, member: &Member, head: Head) -> Result<Plan> {
        let settings = settings::winners(db, member, &self.settings).await?;
        let mut plan = Plan {
            head,
            games: Vec::new(),
            contenders: Vec::new(),
            followed: Vec::new(),
            settings,
            as_sent: HashSet::new(),
        };
        let mut begun = Vec::new();
        for sent in &self.games {
            let (stored, is_daily_entry) = games::get(db, member, sent.attempt.id()).await?.unzip();
            let mut revision = stored.as_ref().map(|stored| stored.revision);
            let stored_bytes = stored.as_ref().map(|stored| stored.json.len());
            let merged = sent.clone().merge_with(stored.map(|stored| stored.json)).await?;
            if let Some(game) = merged.changed {
                let (started_at, standing) =
                    (sent.attempt.started_at(), daily::Standing { summary: game.summary, merit: game.merit });
                begun.extend(merged.has_begun.then_some(daily::Begun { started_at, standing }));
                plan.followed.extend((is_daily_entry == Some(true)).then_some(standing));
                revision = Some(plan.add(game, stored_bytes).map_err(|problem| sent.refuse(problem))?);
            }
            plan.as_sent.extend(revision.filter(|_| merged.is_as_sent && !sent.is_combined));
        }
        plan.contenders = daily::contenders(db, member, begun).await?;
        if !plan.settings.0.is_empty() {
            plan.head.revision += 1;
        }
        Ok(plan)
    }
}

impl Plan {
    /// Returns the game's new revision. Each has its own, so that a page can end anywhere.
    fn add(&mut self, game: Prepared, replaced_bytes: Option<usize>) -> Result<i64, GameProblem> {
        let head = &mut self.head;
        head.revision += 1;
        head.game_count += i64::from(replaced_bytes.is_none());
        head.game_bytes += game.json.len() as i64 - replaced_bytes.unwrap_or(0) as i64;
        if head.game_count > MAX_GAMES_PER_ACCOUNT || head.game_bytes > MAX_BYTES_PER_ACCOUNT {
            return Err(GameProblem::AccountFull);
        }
        self.games.push((head.revision, game));
        Ok(head.revision)
    }

    /// False, with nothing written, if the account is no longer at `from`.
    async fn commit(&self, db: &Database, member: &Member, from: Head) -> Result<bool> {
        let mut tx = db.begin().await?;
        if !from.advance_to(self.head, &mut tx, member).await? {
            return Ok(false);
        }
        for (revision, game) in &self.games {
            games::put(&mut tx, member, game, *revision).await?;
        }
        for standing in &self.contenders {
            daily::enter(&mut tx, member, standing).await?;
        }
        for standing in &self.followed {
            daily::follow(&mut tx, member, standing).await?;
        }
        settings::put(&mut tx, member, &self.settings, self.head.revision).await?;
        tx.commit().await?;
        Ok(true)
    }
}

impl Sent {
    async fn parse(index: usize, json: Box<RawValue>) -> Result<Self> {
        let bytes = json.get().len();
        if bytes > MAX_GAME_BYTES {
            return Err(Error::Game { index, problem: GameProblem::TooLarge });
        }
        let invalid = move |cause| Error::Game { index, problem: GameProblem::Invalid(Error::quote(cause)) };
        let attempt = replay::run(bytes, move || serde_json::from_str(json.get()).map_err(invalid)).await?;
        Ok(Self { index, bytes, attempt: Arc::new(attempt), is_combined: false })
    }

    async fn merge_with(self, stored: Option<String>) -> Result<Merged> {
        replay::run(self.bytes + stored.as_ref().map_or(0, String::len), move || {
            let Some(stored) = stored.as_deref().map(games::read).transpose()? else {
                let changed = Some(Prepared::new(&self.attempt)?);
                return Ok(Merged { changed, is_as_sent: true, has_begun: !self.attempt.is_blank() });
            };
            let mut merged = stored.clone();
            self.merge_into(&mut merged)?;
            let changed = (merged != stored).then(|| Prepared::new(&merged)).transpose()?;
            let has_begun = stored.is_blank() && !merged.is_blank();
            Ok(Merged { changed, is_as_sent: merged == *self.attempt, has_begun })
        })
        .await
    }

    fn merge_into(&self, attempt: &mut Attempt) -> Result<()> {
        attempt.merge(&self.attempt).map_err(|cause| self.refuse(GameProblem::Conflict(cause)))
    }

    fn refuse(&self, problem: GameProblem) -> Error {
        Error::Game { index: self.index, problem }
    }
}
