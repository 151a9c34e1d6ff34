//! Keeps one shelf and the memory in step: reads what is unknown, and writes what differs, a request at a time.

use engine::{AttemptId, Summary};

use super::bookmark::Finding;
use super::contents::Contents;
use super::held::Texts;
use super::index::Errand;
use super::keys::{BOOKMARK, INDEX, Part};
use crate::port::{Backoff, Port, Ticket};
use crate::storage::{Change, Found, Operation, Outcome, Shelf};

/// What the request under way is for.
enum Job {
    List,
    /// Games, and other keys.
    Read(Vec<AttemptId>, Vec<String>),
    Write(Vec<(AttemptId, Texts)>, Vec<Change>),
}

pub struct Porter {
    shelf: Shelf,
    /// With the era in which it began.
    job: Option<(Ticket, u32, Job)>,
    pub backoff: Backoff,
    /// The last listing or reading failed, so the shelf may hold anything.
    pub is_unreadable: bool,
    /// The first listing has come back, with or without success.
    pub has_answered: bool,
    is_closed: bool,
}

impl Porter {
    pub fn new(shelf: Shelf) -> Self {
        let backoff = Backoff::default();
        Self { shelf, job: None, backoff, is_unreadable: false, has_answered: false, is_closed: false }
    }

    pub fn is_idle(&self) -> bool {
        self.job.is_none()
    }

    pub fn work(&mut self, owner: &str, contents: &Contents, is_far_failing: bool, port: &mut Port) {
        if self.job.is_some() || self.is_closed || !self.backoff.allows_a_try(port) {
            return;
        }
        let next = match contents.is_listed[self.shelf as usize] {
            false => Some((Job::List, Operation::List(if self.shelf == Shelf::Far { INDEX } else { "" }))),
            true => self.reading(contents).or_else(|| self.writing(contents, is_far_failing, port.now.date)),
        };
        match next {
            Some((job, operation)) => self.job = Some((port.store(owner, self.shelf, operation), contents.era, job)),
            None => self.backoff.succeed(),
        }
    }

    pub fn hear(&mut self, ticket: Ticket, outcome: &Outcome, contents: &mut Contents, port: &mut Port) {
        let Some((_, era, job)) = self.job.take_if(|job| job.0 == ticket) else { return };
        self.has_answered = true;
        self.is_unreadable = *outcome == Outcome::Failed && !matches!(job, Job::Write(..));
        match (outcome, job) {
            (Outcome::Failed, _) => {
                contents.bookmark.has_started_afresh |= self.shelf == Shelf::Far;
                self.backoff.fail(port);
            }
            (Outcome::SignedOut, _) => self.is_closed = true,
            _ if era != contents.era => {}
            (Outcome::Done(found), Job::List) => self.listed(found, contents, port.now.date),
            (Outcome::Done(found), Job::Read(games, others)) => {
                games.into_iter().for_each(|id| self.read_game(id, found, contents));
                others.iter().for_each(|key| self.read_other(key, found, contents, port.now.date));
            }
            (Outcome::Done(_), Job::Write(games, others)) => {
                self.backoff.succeed();
                games.into_iter().for_each(|(id, texts)| contents.hold(id).written(self.shelf, texts));
                others.into_iter().for_each(|change| match self.shelf {
                    Shelf::Near => contents.notes.written(change),
                    Shelf::Far => contents.bookmark.written(change),
                });
            }
            (Outcome::Stale, Job::Write(games, others)) => {
                games.into_iter().for_each(|(id, _)| contents.hold(id).forget(self.shelf));
                others.into_iter().for_each(|change| match self.shelf {
                    Shelf::Near => contents.notes.forget(&change.key),
                    Shelf::Far => contents.bookmark.forget(),
                });
            }
            (Outcome::Stale, _) => {}
        }
    }

    fn reading(&self, contents: &Contents) -> Option<(Job, Operation)> {
        let games: Vec<_> = contents.held.iter().filter(|held| !held.is_read(self.shelf)).map(|held| held.id).collect();
        let others: Vec<_> = match self.shelf {
            Shelf::Near => contents.notes.unread().collect(),
            Shelf::Far => (!contents.bookmark.is_read()).then(|| BOOKMARK.to_owned()).into_iter().collect(),
        };
        let of_games = games.iter().flat_map(|&id| Part::ALL.map(|part| part.key(self.shelf, id)));
        let keys: Vec<_> = of_games.chain(others.clone()).collect();
        (!keys.is_empty()).then_some((Job::Read(games, others), Operation::Read(keys)))
    }

    fn writing(&self, contents: &Contents, is_far_failing: bool, unique: u64) -> Option<(Job, Operation)> {
        let recent_since = contents.recent_since();
        // Removals go first, since they make room.
        let (mut games, mut removals, mut writes) = (Vec::new(), Vec::new(), Vec::new());
        for held in &contents.held {
            let is_recent = held.summary.is_some_and(|summary| summary.touched_at >= recent_since);
            let wanted = match self.shelf {
                Shelf::Near => held.wanted_near(contents.is_member, is_recent, is_far_failing),
                Shelf::Far => held.wanted_far(contents.is_member),
            };
            if let Some(wanted) = wanted
                && let Some(changes) = held.changes(self.shelf, &wanted, unique)
            {
                if wanted == Texts::default() { &mut removals } else { &mut writes }.extend(changes);
                games.push((held.id, wanted));
            }
        }
        let others = match self.shelf {
            Shelf::Near => contents.notes.changes(),
            Shelf::Far => {
                let is_whole = contents.is_whole() && contents.held.iter().all(|held| held.is_read(Shelf::Near));
                contents.bookmark.change(is_whole).into_iter().collect()
            }
        };
        let changes = [removals, others.clone(), writes].concat();
        changes
            .iter()
            .any(|change| change.was != change.text)
            .then_some((Job::Write(games, others), Operation::Write(changes)))
    }

    fn listed(&self, found: &Found, contents: &mut Contents, unique: u64) {
        let is_doubted = std::mem::take(&mut contents.doubts_listing[self.shelf as usize]);
        contents.is_listed[self.shelf as usize] = true;
        for (key, text) in &found.0 {
            let Some((part, id)) = Part::of(self.shelf, key) else {
                if self.shelf == Shelf::Near {
                    self.read_other(key, found, contents, unique);
                }
                continue;
            };
            if is_doubted {
                contents.index.set_doubted(id, true);
            }
            match part {
                Part::Game => contents.hold(id).forget(self.shelf),
                Part::Unsent if contents.find(id).is_some_and(|held| held.is_unsent()) => {}
                Part::Unsent => contents.index.add_errand(id, Errand::Read),
                Part::Summary => self.list_summary(id, serde_json::from_str(text).ok(), contents),
            }
        }
        if self.shelf == Shelf::Far {
            self.read_other(BOOKMARK, found, contents, unique);
        }
    }

    fn list_summary(&self, id: AttemptId, summary: Option<Summary>, contents: &mut Contents) {
        let known = contents.index.get(id);
        let is_held = contents.find(id).is_some_and(|held| held.text().is_some());
        if !is_held && summary.is_some() && (known.is_none() || self.shelf == Shelf::Far) {
            contents.index.set(id, summary);
        }
        // One on the near shelf is from 0.1.0, and goes by that release's rules until its game is read.
        let is_sound = summary.is_some() && self.shelf == Shelf::Far && (!is_held || summary == known);
        if !is_sound {
            contents.index.add_errand(id, Errand::Read);
        }
    }

    fn read_game(&self, id: AttemptId, found: &Found, contents: &mut Contents) {
        let held = contents.hold(id);
        let is_damaged = !held.read(self.shelf, found);
        let was_lost = held.is_missing() && held.summary.is_some_and(|summary| summary.is_in_progress());
        contents.has_found_damage |= is_damaged || was_lost;
        contents.reindex(id);
        // The server may have a sound copy, which it won't send again unasked.
        if is_damaged && !std::mem::replace(&mut contents.has_refetched, true) {
            contents.doubt();
        }
    }

    fn read_other(&self, key: &str, found: &Found, contents: &mut Contents, unique: u64) {
        match self.shelf {
            Shelf::Near => contents.has_found_damage |= !contents.notes.read(key, found, unique),
            Shelf::Far if contents.bookmark.read(found.get(key)) == Finding::Doubtful => contents.doubt(),
            Shelf::Far => {}
        }
    }
}
