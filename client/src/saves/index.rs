//! The summary of every game, whether or not the game itself is in memory.

use std::collections::BTreeMap;

use engine::{AttemptId, Summary};

/// Why a game on a shelf must be read into memory, from the least to the most pressing.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Errand {
    #[default]
    None,
    /// It is marked as unsent, or is stored as 0.1.0 left it.
    Read,
    Send,
}

#[derive(Default)]
struct Entry {
    summary: Option<Summary>,
    is_doubted: bool,
    errand: Errand,
}

#[derive(Default)]
pub struct Index {
    entries: BTreeMap<AttemptId, Entry>,
    doubted: usize,
    /// False only if no entry has an errand, which spares a search of them all.
    has_errands: bool,
    /// Goes up whenever a summary changes.
    pub version: u32,
}

impl Index {
    pub fn summaries(&self) -> impl Iterator<Item = &Summary> {
        self.entries.values().filter_map(|entry| entry.summary.as_ref())
    }

    pub fn get(&self, id: AttemptId) -> Option<Summary> {
        self.entries.get(&id)?.summary
    }

    pub fn set(&mut self, id: AttemptId, summary: Option<Summary>) {
        let entry = self.entries.entry(id).or_default();
        self.version += u32::from(std::mem::replace(&mut entry.summary, summary) != summary);
    }

    pub fn add_errand(&mut self, id: AttemptId, errand: Errand) {
        let entry = self.entries.entry(id).or_default();
        if entry.errand < errand {
            entry.errand = errand;
        }
        self.has_errands = true;
    }

    pub fn has_errands(&self) -> bool {
        self.has_errands
    }

    pub fn take_errands(&mut self, most: usize) -> Vec<(AttemptId, Errand)> {
        let due = self.entries.iter_mut().filter(|(_, entry)| entry.errand != Errand::None).take(most);
        let errands: Vec<_> = due.map(|(&id, entry)| (id, std::mem::take(&mut entry.errand))).collect();
        self.has_errands &= errands.len() == most;
        errands
    }

    /// Notes whether the server may lack a game.
    pub fn set_doubted(&mut self, id: AttemptId, is_doubted: bool) {
        let was_doubted = std::mem::replace(&mut self.entries.entry(id).or_default().is_doubted, is_doubted);
        self.doubted = self.doubted + usize::from(is_doubted) - usize::from(was_doubted);
    }

    pub fn doubt_all(&mut self) {
        self.entries.values_mut().for_each(|entry| entry.is_doubted = true);
        self.doubted = self.entries.len();
    }

    pub fn has_doubts(&self) -> bool {
        self.doubted > 0
    }

    /// The server has shown all that it has, so it lacks every game that is still in doubt.
    pub fn send_doubted(&mut self) {
        for entry in self.entries.values_mut().filter(|entry| entry.is_doubted) {
            (entry.errand, entry.is_doubted, self.has_errands) = (Errand::Send, false, true);
        }
        self.doubted = 0;
    }
}
