//! What Undo goes back to.

use super::entry::Entry;
use super::work::Work;

/// A whole table takes about 200 changes to enter.
const DEPTH: usize = 1_000;

#[derive(Clone)]
pub struct Earlier {
    pub work: Work,
    pub entry: Entry,
    /// Of the fact that it was saved as.
    pub name: Option<String>,
}

#[derive(Default)]
pub struct History(Vec<Earlier>);

impl History {
    pub fn push(&mut self, earlier: Earlier) {
        self.0.drain(..self.0.len().saturating_sub(DEPTH - 1));
        self.0.push(earlier);
    }

    pub fn pop(&mut self) -> Option<Earlier> {
        self.0.pop()
    }

    pub fn last(&self) -> Option<&Work> {
        self.0.last().map(|earlier| &earlier.work)
    }
}
