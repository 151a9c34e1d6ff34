//! The writes that take an account from one head to the next. Many accounts' are committed in one transaction.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;
use std::sync::LazyLock;

use protocol::fact::Fact;
use protocol::settings::Settings;

use super::head::Head;
use super::history;
use crate::database::Batches;
use crate::games::{self, Prepared};
use crate::queue::Queue;
use crate::{Database, Error, GameProblem, Member, Result, daily, facts, settings};

/// A plan whose games are larger than this is committed alone, and one at a time, so that the others never wait for several.
const SHARING_BYTES: usize = 32_000;
static LARGE_PLANS: LazyLock<Queue> = LazyLock::new(|| Queue::new(1, 64));

pub(super) struct Plan {
    account: String,
    from: Head,
    head: Head,
    games: Vec<(i64, Prepared)>,
    facts: Vec<facts::Stored>,
    settings: Settings,
    /// The games that become daily entries.
    pub contenders: Vec<daily::Standing>,
    /// The games that a daily leaderboard follows.
    pub followed: Vec<daily::Standing>,
}

impl Plan {
    pub fn new(member: &Member, from: Head, is_in_same_epoch: bool) -> Self {
        let (mut head, (games, facts, settings, contenders, followed)) = (from.clone(), Default::default());
        if !is_in_same_epoch {
            head.epoch = history::new_epoch(from.epoch);
        }
        Self { account: member.id().to_owned(), from, head, games, facts, settings, contenders, followed }
    }

    /// The account's bytes, before and after.
    pub fn growth(&self) -> Range<i64> {
        let bytes = |head: &Head| head.game_bytes + head.revision * history::EPOCH_BYTES;
        bytes(&self.from)..bytes(&self.head)
    }

    /// Returns the game's new revision. Each has its own, so that a page can end anywhere.
    pub fn add_game(&mut self, game: Prepared, replaced_bytes: Option<usize>) -> Result<i64, GameProblem> {
        let revision = self.head.take(&game, replaced_bytes)?;
        self.games.push((revision, game));
        Ok(revision)
    }

    /// Returns the fact's new revision.
    pub fn add_fact(&mut self, fact: Fact, replaced: Option<&Fact>) -> Result<i64> {
        let revision = self.head.take_fact(facts::bytes(&fact) as i64 - replaced.map_or(0, facts::bytes) as i64)?;
        self.facts.push((revision, fact));
        Ok(revision)
    }

    /// They take the plan's last revision, so they come after its games.
    pub fn add_settings(&mut self, settings: Settings) {
        self.head.revision += i64::from(!settings.0.is_empty());
        self.settings = settings;
    }

    pub fn is_empty(&self) -> bool {
        self.head.revision == self.from.revision
    }

    /// Gives the new head. Nothing, with nothing written, if the account has moved on since this was planned.
    pub async fn commit(self, db: &Database) -> Result<Option<Head>> {
        if self.is_empty() {
            return Ok(Some(self.from));
        }
        let head = self.head.clone();
        let is_committed = if self.bytes() > SHARING_BYTES {
            let _turn = LARGE_PLANS.turn().await?;
            commit_together(db, &[self]).await?[0]
        } else {
            db.kept::<Batches<_, _>>().join("plans", (db.clone(), self), commit_batch).await?
        };
        Ok(is_committed.then_some(head))
    }

    fn bytes(&self) -> usize {
        let facts = self.facts.iter().map(|(_, fact)| fact.value.len());
        self.games.iter().map(|(_, game)| game.json.len()).chain(facts).sum()
    }
}

async fn commit_batch(batch: Vec<(Database, Plan)>) -> Vec<Result<bool>> {
    let (db, plans) = (batch[0].0.clone(), batch.into_iter().map(|(_, plan)| plan).collect::<Vec<_>>());
    match commit_together(&db, &plans).await {
        Ok(committed) => committed.into_iter().map(Ok).collect(),
        // One account may be at fault, which mustn't fail the others.
        Err(Error::Internal) if plans.len() > 1 => {
            let mut outcomes = Vec::new();
            for alone in plans.chunks(1) {
                outcomes.push(commit_together(&db, alone).await.map(|committed| committed[0]));
            }
            outcomes
        }
        Err(error) => vec![Err(error); plans.len()],
    }
}

/// Says of each plan whether it was committed.
async fn commit_together(db: &Database, plans: &[Plan]) -> Result<Vec<bool>> {
    // Only an account's freshest plan can hold. Order makes a deadlock between servers rare; one is answered as busy.
    let mut chosen: BTreeMap<&str, &Plan> = BTreeMap::new();
    for plan in plans {
        let rival = chosen.entry(&plan.account).or_insert(plan);
        if plan.from.revision > rival.from.revision {
            *rival = plan;
        }
    }

    let mut tx = db.begin().await?;
    let steps = chosen.iter().map(|(&account, plan)| (account, &plan.from, &plan.head)).collect();
    let advanced: HashSet<_> = Head::advance_all(db, &mut tx, steps).await?.into_iter().collect();
    chosen.retain(|&account, _| advanced.contains(account));

    let (mut games, mut facts, mut settings) = (Vec::new(), Vec::new(), Vec::new());
    let (mut contenders, mut followed, mut epochs) = (Vec::new(), Vec::new(), Vec::new());
    for (&account, plan) in &chosen {
        games.extend(plan.games.iter().map(|(revision, game)| (account, *revision, game)));
        facts.extend(plan.facts.iter().map(|(revision, fact)| (account, *revision, fact)));
        contenders.extend(plan.contenders.iter().map(|standing| (account, standing)));
        followed.extend(plan.followed.iter().map(|standing| (account, standing)));
        settings.push((account, plan.head.revision, &plan.settings));
        if plan.head.epoch != plan.from.epoch {
            epochs.push((account, plan.from.revision + 1, plan.head.epoch));
        }
    }
    history::begin_all(db, &mut tx, epochs).await?;
    games::put_all(db, &mut tx, games).await?;
    facts::put_all(db, &mut tx, facts).await?;
    daily::enter_all(db, &mut tx, contenders).await?;
    daily::follow_all(db, &mut tx, followed).await?;
    settings::put_all(db, &mut tx, settings).await?;
    tx.commit().await?;
    Ok(plans.iter().map(|plan| chosen.get(&*plan.account).is_some_and(|&kept| std::ptr::eq(kept, plan))).collect())
}
