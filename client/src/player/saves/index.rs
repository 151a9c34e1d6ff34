//! The summary of every game, and every fact, whether or not the item itself is loaded.

use std::collections::{BTreeMap, BTreeSet};

use engine::{AttemptId, Help, Origin, Summary, Variant};
use protocol::fact::Fact;

use super::item::Key;

/// Why an item must be loaded, from the least to the most pressing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    /// It is marked as unsent, or its summary has to be worked out again.
    Read,
    Send,
}

#[derive(Default)]
pub struct Index {
    games: BTreeMap<AttemptId, Summary>,
    /// A variant's index and a seed, for each game of a numbered deal.
    by_deal: BTreeSet<(u8, u32, AttemptId)>,
    facts: BTreeMap<String, Fact>,
    /// What the server may lack.
    doubted: BTreeSet<Key>,
    to_read: BTreeSet<Key>,
    to_send: BTreeSet<Key>,
    /// The games newly found by which 0.2.0 marked a solution as seen.
    pub watched: Vec<Summary>,
    /// The latest date on which a daily deal was begun.
    pub last_daily_day: Option<u32>,
    /// Goes up whenever a summary changes.
    pub games_version: u32,
    pub facts_version: u32,
}

impl Index {
    pub fn summaries(&self) -> impl ExactSizeIterator<Item = &Summary> {
        self.games.values()
    }

    pub fn games_of(&self, variant: Variant, seed: u32) -> impl Iterator<Item = &Summary> {
        let with = |id: u64| (variant.index() as u8, seed, id.into());
        self.by_deal.range(with(0)..=with(u64::MAX)).filter_map(|(.., id)| self.games.get(id))
    }

    pub fn summary(&self, id: AttemptId) -> Option<Summary> {
        self.games.get(&id).copied()
    }

    pub fn set_summary(&mut self, id: AttemptId, summary: Option<Summary>) {
        let before = match summary {
            Some(summary) => self.games.insert(id, summary),
            None => self.games.remove(&id),
        };
        self.games_version += u32::from(before != summary);
        if let Some(game) = summary.filter(|_| before != summary) {
            self.by_deal.extend(game.seed.map(|seed| (game.variant.index() as u8, seed, id)));
            self.watched.extend((game.help == Help::Watched).then_some(game));
            self.last_daily_day = self.last_daily_day.max(game.first_move_day.filter(|_| game.origin == Origin::Daily));
        }
    }

    pub fn fact(&self, name: &str) -> Option<&Fact> {
        self.facts.get(name)
    }

    pub fn facts(&self, prefix: &str) -> impl Iterator<Item = &Fact> {
        self.facts
            .range(prefix.to_owned()..)
            .map(|(_, fact)| fact)
            .take_while(move |fact| fact.name.starts_with(prefix))
    }

    pub fn merge_fact(&mut self, fact: &Fact) {
        if self.fact(&fact.name) < Some(fact) {
            self.facts.insert(fact.name.clone(), fact.clone());
            self.facts_version += 1;
        }
    }

    pub fn add_need(&mut self, key: Key, need: Need) {
        match need {
            Need::Read => self.to_read.insert(key),
            Need::Send => self.to_send.insert(key),
        };
    }

    pub fn has_needs(&self) -> bool {
        !self.to_read.is_empty() || !self.to_send.is_empty()
    }

    pub fn take_need(&mut self) -> Option<(Key, Need)> {
        let to_send = self.to_send.pop_first().map(|key| (key, Need::Send));
        to_send.or_else(|| self.to_read.pop_first().map(|key| (key, Need::Read)))
    }

    pub fn set_doubted(&mut self, key: &Key, is_doubted: bool) {
        _ = if is_doubted { self.doubted.insert(key.clone()) } else { self.doubted.remove(key) };
    }

    pub fn doubt_all(&mut self) {
        self.doubted.extend(self.games.keys().copied().map(Key::Game).chain(self.facts.keys().cloned().map(Key::Fact)));
    }

    pub fn has_doubts(&self) -> bool {
        !self.doubted.is_empty()
    }

    /// Whether the server may lack an item that has yet to be marked as unsent.
    pub fn has_unmarked(&self) -> bool {
        self.has_doubts() || !self.to_send.is_empty()
    }

    /// The server has shown all that it has, so it lacks every item that is still in doubt.
    pub fn send_doubted(&mut self) {
        self.to_send.append(&mut self.doubted);
    }
}
