//! Storing what a browser sent. All replaying is done before the write lock is taken.

use std::collections::HashSet;

use engine::Waypoint;
use protocol::fact::Fact;
use protocol::settings::Settings;
use protocol::sync::Request;

use super::head::Head;
use super::plan::Plan;
use super::recent::Recent;
use super::sent::Sent;
use crate::budget::Reservation;
use crate::disk::Payer;
use crate::games::{self, Found};
use crate::{Database, Error, Member, Result, daily, facts, settings};

/// A round is lost only to another write to the same account, so this many requests at once all succeed.
const MAX_ROUNDS: usize = 32;
/// A transaction takes no further game once the stored copies of those in it are this large.
const PART_BYTES: usize = 2_000_000;
/// A request takes no further game once it has replayed this much of very long stored ones, which takes seconds.
const MAX_TOIL: usize = 10_000_000;

pub(super) struct Upload<'a> {
    db: &'a Database,
    member: &'a Member,
    payer: Payer,
    /// One for each attempt id.
    games: Vec<Sent>,
    /// One for each name.
    facts: Vec<Fact>,
    pub settings: Settings,
}

/// Where an upload left the account.
pub(super) struct Saved {
    pub head: Head,
    /// The revisions of games and facts that are stored just as they were sent, and so need not go back.
    pub as_sent: HashSet<i64>,
}

/// As much of an upload as one transaction takes, which is nearly always all of it.
struct Part {
    plan: Plan,
    games: usize,
    as_sent: Vec<i64>,
    toil: usize,
    /// The upload's only game, as it will be stored, if it changes.
    only_game: Option<Found>,
    room: Reservation,
}

impl<'a> Upload<'a> {
    pub async fn read(
        db: &'a Database,
        member: &'a Member,
        payer: Payer,
        request: Request,
        recent: Option<&Recent>,
    ) -> Result<Self> {
        let Request { games: raw_games, mut facts, settings, .. } = request;
        facts.sort_by(|one, other| other.cmp(one));
        facts.dedup_by(|lesser, greater| lesser.name == greater.name);
        let mut games: Vec<Sent> = Vec::new();
        for (index, json) in raw_games.into_iter().enumerate() {
            if index > 0 {
                // Many short replays add up to a long one.
                tokio::task::yield_now().await;
            }
            let sent = Sent::parse(index, json, waypoint(recent)).await?;
            match games.iter_mut().find(|earlier| earlier.attempt.id() == sent.attempt.id()) {
                Some(earlier) => earlier.combine(&sent)?,
                None => games.push(sent),
            }
        }
        Ok(Self { db, member, payer, games, facts, settings })
    }

    /// Saves one game on the guess that nothing has happened since the last save. Only a commit can prove that guess,
    /// so in every other case, a refusal included, this gives nothing and has written nothing.
    pub async fn save_after(&self, recent: &Recent) -> Result<Option<Saved>> {
        if self.games.len() != 1 {
            return Ok(None);
        }
        match self.plan(recent.head.clone(), 0, Some(recent)).await {
            Ok(part) if !part.plan.is_empty() && recent.take(self.db, self.member) => {
                let as_sent = part.as_sent.iter().copied().collect();
                Ok(self.commit(part).await?.map(|head| Saved { head, as_sent }))
            }
            _ => Ok(None),
        }
    }

    pub async fn save(&self, mut head: Head) -> Result<Saved> {
        let (mut saved, mut toil, mut lost_rounds, mut as_sent) = (0, 0, 0, HashSet::new());
        loop {
            let part = self.plan(head, saved, None).await?;
            let (games, revisions) = (part.games, part.as_sent.clone());
            toil += part.toil;
            if let Some(reached) = self.commit(part).await? {
                (head, saved) = (reached, saved + games);
                as_sent.extend(revisions);
                if saved == self.games.len() {
                    return Ok(Saved { head, as_sent });
                }
            } else {
                (head, lost_rounds) = (Head::read(self.db, self.member).await?, lost_rounds + 1);
            }
            if toil >= MAX_TOIL && saved > 0 {
                return Err(Error::PartlySaved { saved });
            } else if toil >= MAX_TOIL || lost_rounds == MAX_ROUNDS {
                return Err(Error::Busy);
            }
        }
    }

    /// The settings and facts go with the first part, so that bad ones are refused before anything is written.
    async fn plan(&self, head: Head, skipped: usize, recent: Option<&Recent>) -> Result<Part> {
        let Self { db, member, .. } = *self;
        let settings =
            if skipped == 0 { settings::winners(db, member, &self.settings).await? } else { Settings::default() };
        let (plan, room) = (Plan::new(member, head, recent.is_some()), db.budget().reserve(member.id(), 0)?);
        let mut part = Part { plan, games: 0, as_sent: Vec::new(), toil: 0, only_game: None, room };
        if skipped == 0 {
            self.plan_facts(&mut part).await?;
        }
        let (mut begun, mut bytes_read) = (Vec::new(), 0);
        for sent in &self.games[skipped..] {
            let stored = match recent.filter(|recent| recent.id == sent.attempt.id()) {
                Some(recent) => Some(recent.game.clone()),
                None => games::get(db, member, sent.attempt.id(), &mut part.room).await?,
            };
            let mut revision = stored.as_ref().map(|stored| stored.revision);
            let stored_bytes = stored.as_ref().map(|stored| stored.json.len());
            let is_daily_entry = stored.as_ref().is_some_and(|stored| stored.is_daily_entry);
            let merged = sent.clone().merge_with(stored.map(|stored| stored.json), waypoint(recent)).await?;
            if let Some(game) = merged.changed {
                let standing = daily::Standing { summary: game.summary, merit: game.merit };
                begun.extend(merged.has_begun.then_some(standing));
                part.plan.followed.extend(is_daily_entry.then_some(standing));
                let json = (self.games.len() == 1).then(|| game.json.clone());
                revision = Some(part.plan.add_game(game, stored_bytes).map_err(|problem| sent.refuse(problem))?);
                part.only_game = json.zip(revision).map(|(json, revision)| Found { revision, json, is_daily_entry });
            }
            part.as_sent.extend(revision.filter(|_| merged.is_as_sent));
            part.games += 1;
            part.toil += merged.toil;
            bytes_read += stored_bytes.unwrap_or(0);
            if bytes_read >= PART_BYTES {
                break;
            }
        }
        part.plan.contenders = daily::contenders(db, member, begun).await?;
        if let Some(game) = &mut part.only_game {
            game.is_daily_entry |= !part.plan.contenders.is_empty();
        }
        part.plan.add_settings(settings);
        Ok(part)
    }

    async fn plan_facts(&self, part: &mut Part) -> Result<()> {
        for sent in &self.facts {
            match facts::get(self.db, self.member, &sent.name).await? {
                Some((revision, stored)) if stored == *sent => part.as_sent.push(revision),
                Some((_, stored)) if stored > *sent => {}
                stored => part.as_sent.push(part.plan.add_fact(sent.clone(), stored.as_ref().map(|stored| &stored.1))?),
            }
        }
        Ok(())
    }

    async fn commit(&self, part: Part) -> Result<Option<Head>> {
        self.payer.pay_for_growth(self.db, self.member, part.plan.growth()).await?;
        let Some(head) = part.plan.commit(self.db).await? else { return Ok(None) };
        if let Some(game) = part.only_game {
            let (id, waypoint) = (self.games[0].attempt.id(), Waypoint::clone(&self.games[0].waypoint));
            Recent { head: head.clone(), device: self.member.device().to_owned(), id, game, waypoint }
                .remember(self.db, self.member);
        }
        Ok(Some(head))
    }
}

impl Saved {
    /// Whether anything has changed since this revision but what the browser has just sent.
    pub fn has_news_after(&self, revision: i64) -> bool {
        let own = self.as_sent.iter().filter(|sent| (revision + 1..=self.head.revision).contains(sent));
        (own.count() as i64) < self.head.revision - revision
    }
}

fn waypoint(recent: Option<&Recent>) -> Waypoint {
    recent.map(|recent| recent.waypoint.clone()).unwrap_or_default()
}
